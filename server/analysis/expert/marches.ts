/** Plans a daemon's whole march: a thrust at each of a few sections is tried, and the best are put together. */
import { isLegal, SECTIONS, SPOKE_COUNT, type Move, type Piece, type Place, type State } from '../../engine/index.ts';
import { approach, marchOf, partiesOf, routeBetween, type Party } from '../bots/marching.ts';
import { oddsOf } from '../judge/armies.ts';
import { bestLine, LEAST_GAIN, type Line, type Lookahead } from './lookahead.ts';
import type { Stakes } from './stakes.ts';

/** So many times the strength of the foes in a section, or one unit where there are none. */
interface Thrust {
  readonly goal: Place;
  readonly margin: number;
}

const MARGINS = { bare: 0.9, fair: 1.6, crushing: 3 } as const;

/** The parties that are free to go, and the moves that are left. */
interface Column {
  readonly stakes: Stakes;
  parties: Party[];
  movesLeft: number;
}

function columnOf({ stakes, decision }: Lookahead, moves: number): Column {
  const moved: readonly Piece[] = decision.kind === 'march' ? decision.moved : [];
  return { stakes, parties: partiesOf(stakes, moved), movesLeft: moves };
}

/** The moves of a thrust, which are taken out of the column. Even a section that is held well enough gets one. */
function send(column: Column, { goal, margin }: Thrust): Move[] {
  const { stakes } = column;
  const moves: Move[] = [];
  let lacking = margin * stakes.foes(goal) - stakes.own(goal);
  for (const party of column.parties) {
    if (column.movesLeft === 0 || (moves.length > 0 && lacking <= 0)) break;
    const from = party.leader.place;
    if (from === goal || !column.parties.includes(party)) continue;
    const route = routeBetween(stakes, from, goal, party.reach);
    if (route === null) continue;
    moves.push(marchOf(party, route));
    lacking -= party.strength;
    column.movesLeft--;
    // A lieutenant and the legions beside him are drawn from one stock.
    column.parties = column.parties.filter(
      (other) => other !== party && (other.leader.place !== from || party.escort + other.escort === 0),
    );
  }
  return moves;
}

/** The sections that are most worth a march, half for what the player hopes and half for what rivals threaten. */
function goalsOf({ stakes, parties, movesLeft }: Column, most: number): Place[] {
  const rated: { readonly goal: Place; readonly promise: number }[] = [];
  for (const goal of SECTIONS) {
    const stake = stakes.stake(goal);
    if (stake < 0.5) continue;
    let [strength, used] = [0, 0];
    for (const { leader, reach, strength: more } of parties) {
      if (leader.place === goal || stakes.layout.distance(leader.place, goal) > reach) continue;
      strength += more;
      if (++used === movesLeft) break;
    }
    if (used === 0) continue;
    const [own, foes] = [stakes.own(goal), stakes.foes(goal)];
    const gain = foes > 0 ? 0.1 + oddsOf(own + strength, foes) - oddsOf(own, foes) : 1 / (1 + own) ** 1.5;
    rated.push({ goal, promise: stake * gain });
  }
  const goals = rated.sort((one, other) => other.promise - one.promise).map(({ goal }) => goal);
  const feared = goals.filter((goal) => stakes.fear(goal) > stakes.ambition(goal));
  const hoped = goals.filter((goal) => !feared.includes(goal));
  const share = Math.floor(most / 3);
  return [...new Set([...hoped.slice(0, share), ...feared.slice(0, share), ...goals])].slice(0, most);
}

/** One march at every section that is missing from the player's likeliest circles, the hardest to reach first. */
function assaults(ahead: Lookahead, start: Column): Move[][] {
  const { stakes } = start;
  const bids = stakes.bids.filter(({ seat }) => seat === stakes.seat).sort((one, other) => other.chance - one.chance);
  const reachers = (goal: Place): number =>
    start.parties.filter(({ leader, reach }) => stakes.layout.distance(leader.place, goal) <= reach).length;
  return bids.slice(0, ahead.effort.openings).flatMap(({ depth }) => {
    const missing = SECTIONS.slice(depth * SPOKE_COUNT, (depth + 1) * SPOKE_COUNT)
      .filter((goal) =>
        stakes.foes(goal) > 0 ? stakes.own(goal) < stakes.foes(goal) : !stakes.controls(goal) && stakes.own(goal) === 0,
      )
      .sort((one, other) => reachers(one) - reachers(other));
    const column = { ...start };
    const moves = missing.flatMap((goal) => send(column, { goal, margin: MARGINS.bare }));
    const far = missing.find((goal) => reachers(goal) === 0);
    const nearer = far && approach(stakes, far, start.parties);
    return [...(missing.length > 1 && moves.length > 1 ? [moves] : []), ...(nearer ? [[nearer.move]] : [])];
  });
}

interface Tried extends Line {
  readonly thrust: Thrust | null;
  /** Null if chance had a say in where it led. */
  readonly reached: State | null;
}

function tried(ahead: Lookahead, moves: readonly Move[], thrust: Thrust | null, base: number): Tried[] {
  const [first] = moves;
  if (first === undefined || !isLegal(ahead.view, ahead.decision, first)) return [];
  const gain = ahead.worth(moves) - base;
  return [{ moves, gain, thrust, reached: ahead.reached }];
}

/** Adds each further thrust that gains, while there are moves left. */
function extended(ahead: Lookahead, opening: Tried, thrusts: readonly Thrust[], base: number): Line {
  let { moves, gain } = opening;
  let next = ahead.at(opening.reached);
  let column: Column | null = null;
  for (const thrust of thrusts) {
    if (next?.decision.kind !== 'march') break;
    column ??= columnOf(next, next.decision.movesLeft);
    const [longer] = tried(next, send({ ...column }, thrust), thrust, base);
    if (longer === undefined || longer.gain < gain + LEAST_GAIN) continue;
    moves = [...moves, ...longer.moves];
    gain = longer.gain;
    next = next.at(longer.reached);
    column = null;
  }
  return { moves, gain };
}

/** The thrusts at a goal that differ in how many parties they send. */
function thrustsAt(ahead: Lookahead, column: Column, goal: Place, base: number): Tried[] {
  const isVaried = ahead.effort.isThorough && column.stakes.foes(goal) > 0;
  const byLength = new Map<number, [Move[], Thrust]>();
  for (const margin of isVaried ? Object.values(MARGINS) : [MARGINS.fair]) {
    const moves = send({ ...column }, { goal, margin });
    if (!byLength.has(moves.length)) byLength.set(moves.length, [moves, { goal, margin }]);
  }
  return [...byLength.values()].flatMap(([moves, thrust]) => tried(ahead, moves, thrust, base));
}

/** The best marches of so many moves, with their gains over `base`. */
export function marchLines(ahead: Lookahead, moves: number, base: number): Line[] {
  const column = columnOf(ahead, moves);
  if (column.parties.length === 0 || moves < 1) return [];
  const { effort } = ahead;
  const openings = goalsOf(column, effort.goals).flatMap((goal) => thrustsAt(ahead, column, goal, base));
  const wholes = assaults(ahead, column).flatMap((line) => tried(ahead, line, null, base));
  // Leaving Earth costs each opening the same, so they are ranked among themselves.
  const worst = Math.min(0, ...openings.map(({ gain }) => gain));
  const rate = ({ gain, moves: made }: Line): number => (gain - worst) / Math.sqrt(made.length);
  const ranked = openings.sort((one, other) => rate(other) - rate(one));
  const whole = bestLine(wholes);
  const starts = [
    ...ranked.slice(0, effort.openings),
    ...(whole && whole.gain > (ranked[0]?.gain ?? -Infinity) ? [whole] : []),
  ];
  const lines = starts.map((start) => {
    const others = ranked.filter((each) => each !== start).slice(0, 2 + effort.openings);
    return extended(
      ahead,
      start,
      [...others, start, ...others.slice(0, 1)].flatMap(({ thrust }) => thrust ?? []),
      base,
    );
  });
  return [...lines, ...ranked.slice(1)];
}
