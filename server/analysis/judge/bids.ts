/** A player's bid for a circle: how near it is, and how easily a rival could spoil it. */
import { CIRCLE_COUNT, SPOKE_COUNT } from '../../engine/index.ts';
import { oddsOf } from './armies.ts';
import { saturating } from './features.ts';
import { BIDS } from './network.ts';
import type { Means, Standing } from './standing.ts';
import { ALL, WIDTH, type Survey } from './survey.ts';

/** What is left of a chance for each section that no unit can reach. */
const OUT_OF_REACH: number = 0.15;
/** The souls that make a conversion likely. */
const BRIBE: number = 3;
const SURE: number = 0.9;
/** A bid with less chance than this is not worth asking who could spoil it. */
const SLIGHT: number = 0.03;
/** The chance that a rival with no Favour finds one in time. */
const WINDFALL: number = 0.1;

/** The depths of the circles in which the player is nearest to a win. */
export function likeliestCircles(survey: Survey, { seat }: Standing, headStarts: readonly number[]): number[] {
  const { holds, claims, survivors, nextReach } = survey;
  const best: number[] = [];
  const promises: number[] = [];
  for (let depth = 0; depth < CIRCLE_COUNT; depth++) {
    let promise = headStarts[depth] ?? 0;
    for (let index = depth * SPOKE_COUNT; index < (depth + 1) * SPOKE_COUNT; index++) {
      const at = seat * WIDTH + index;
      const foes = (survivors[ALL + index] ?? 0) - (survivors[at] ?? 0);
      promise += (holds[at] ?? 0) + 0.7 * (claims[at] ?? 0) + 0.03 * (Math.min(4, nextReach[at] ?? 0) - 2 * foes);
    }
    let place = best.length;
    for (; place > 0 && (promises[place - 1] ?? 0) < promise; place--) {
      if (place === BIDS) continue;
      promises[place] = promises[place - 1] ?? 0;
      best[place] = best[place - 1] ?? 0;
    }
    if (place === BIDS) continue;
    promises[place] = promise;
    best[place] = depth;
  }
  return best;
}

/** The sections that the bid needs, by index. With a head start, the hardest are left out. */
function sectionsNeeded({ holds, claims, survivors }: Survey, row: number, depth: number, headStart: number): number[] {
  const sections: number[] = [];
  for (let spoke = 0; spoke < SPOKE_COUNT; spoke++) sections.push(depth * SPOKE_COUNT + spoke);
  if (headStart <= 0) return sections;
  const ease = (index: number): number =>
    (holds[row + index] ?? 0) +
    0.7 * (claims[row + index] ?? 0) -
    0.1 * ((survivors[ALL + index] ?? 0) - (survivors[row + index] ?? 0));
  return sections.sort((one, other) => ease(other) - ease(one)).slice(0, Math.max(1, SPOKE_COUNT - headStart));
}

/** What is left of a chance where so many Favours or units are lacking: a fifth for one, since a card may yet give it. */
function lacking(count: number): number {
  if (count <= 0) return 1;
  const part = 1 / (1 + 0.7 * count);
  return part * part * part;
}

/** The tables that one turn's fighting goes by. */
interface Field {
  readonly troops: Float64Array;
  readonly reach: Float64Array;
  readonly turn: 'thisTurn' | 'nextTurn';
}

/** How much of each needed section is in hand, by its place in the list. */
const IN_HAND: Float64Array = new Float64Array(SPOKE_COUNT);

/** The chance to take all that is not in hand with one turn's marches, if nobody interferes. */
function chanceToTake(field: Field, own: Standing, means: Means, sections: readonly number[], favours: number): number {
  const { troops, reach } = field;
  const row = own.seat * WIDTH;
  let petitions = 0;
  let walkers = 0;
  let foes = 0;
  let present = 0;
  let widest = 0;
  for (let at = 0; at < sections.length; at++) {
    const index = sections[at] ?? 0;
    const missing = 1 - (IN_HAND[at] ?? 0);
    if (missing <= 0) continue;
    const there = troops[row + index] ?? 0;
    const against = (troops[ALL + index] ?? 0) - there;
    const empty = missing * Math.max(0, 1 - 2 * against);
    petitions += empty;
    walkers += empty * Math.max(0, 1 - there);
    foes += against;
    if (against > 0) present += there;
    widest = Math.max(widest, reach[row + index] ?? 0);
  }
  const spare = Math.min(widest, means.moves + means.carried) - walkers;
  let chance = lacking(petitions - favours) * lacking(-spare);
  for (let at = 0; at < sections.length; at++) {
    const index = sections[at] ?? 0;
    const inHand = IN_HAND[at] ?? 0;
    if (inHand >= 1) continue;
    const there = troops[row + index] ?? 0;
    const near = reach[row + index] ?? 0;
    const against = (troops[ALL + index] ?? 0) - there;
    const sent =
      against < 0.01 ? 0 : Math.max(there, Math.min(there + near, ((Math.max(0, spare) + present) * against) / foes));
    const taken = against < 0.01 ? Math.min(1, there + near) : oddsOf(sent, against) * own.roll;
    const won = OUT_OF_REACH * Math.min(1, 1 / (against + 0.01)) * (1 - taken) + taken;
    chance *= field.turn === 'thisTurn' ? Math.max(inHand, won) : inHand + (1 - inHand) * won;
  }
  return chance;
}

/** What rivals leave of a chance: all who have yet to act, or only those who act after the player. */
function unspoilt(
  chance: number,
  survey: Survey,
  field: Field,
  own: Standing,
  sections: readonly number[],
  isAfter: boolean,
): number {
  if (chance <= SLIGHT) return 0;
  const isNow = field.turn === 'thisTurn';
  const { lastPlace } = isNow ? own.thisTurn : own.nextTurn;
  const row = own.seat * WIDTH;
  let safe = 1;
  for (const rival of survey.standings) {
    const means = isNow ? rival.thisTurn : rival.nextTurn;
    if (rival === own || means.actions === 0 || (isAfter && means.lastPlace < lastPlace)) continue;
    const moves = (isAfter ? means.lastMoves : means.moves) + means.carried;
    const pays = Math.max(WINDFALL, Math.min(1, means.favours));
    const bribes = Math.min(1, (1 + means.souls) / (1 + BRIBE));
    let worst = 0;
    for (const index of sections) {
      const held = survey.holds[row + index] ?? 0;
      // A section that is yet to be taken will have one legion in it.
      const garrison = Math.max(field.troops[row + index] ?? 0, 1 - held);
      const sent = Math.min(moves, field.reach[rival.seat * WIDTH + index] ?? 0);
      const keeps = 1 - held + held * rival.roll;
      const marched = garrison < 0.5 ? Math.min(1, sent) * pays : oddsOf(sent, garrison) * keeps;
      const turned = garrison < 0.5 ? 0 : garrison < 1.5 ? 1 - held + held * pays : oddsOf(1, garrison - 1) * keeps;
      worst = Math.max(worst, marched, bribes * turned);
    }
    safe *= 1 - SURE * worst;
  }
  return (safe * (chance - SLIGHT)) / (1 - SLIGHT);
}

/** A chance as a score, which grows without bound as the chance nears certainty. */
export function boldly(chance: number): number {
  return chance === 0 ? 0 : -Math.log(1 - 0.998 * chance) / 2;
}

/** Writes `BID_FEATURES` from `first` on. `isMet` says that a card's way to win holds already. */
export function writeBid(
  survey: Survey,
  own: Standing,
  { depth, headStart, isMet }: { readonly depth: number; readonly headStart: number; readonly isMet: boolean },
  controllers: readonly (number | null)[],
  out: Float64Array,
  first: number,
): void {
  const { holds, claims, survivors, nextReach } = survey;
  const { thisTurn, nextTurn } = own;
  const row = own.seat * WIDTH;
  const sections = sectionsNeeded(survey, row, depth, headStart);
  const isOpen = headStart >= 0;
  const given = isOpen ? SPOKE_COUNT - sections.length : 0;
  let claimed = 0;
  let controlled = given;
  let stands = isOpen ? 1 : 0;
  for (let at = 0; at < sections.length; at++) {
    const index = sections[at] ?? 0;
    claimed += claims[row + index] ?? 0;
    controlled += Number(controllers[index] === own.seat);
    stands *= IN_HAND[at] = Math.max(0, (holds[row + index] ?? 0) + (claims[row + index] ?? 0));
  }
  const lacks = claimed - thisTurn.favours;
  stands = isMet
    ? 1
    : stands * (lacks <= 0 ? 1 : lacking(lacks) * Math.min(1, 0.3 * thisTurn.actions + 2 * own.deedsLeft));

  const now: Field = { troops: survey.troops, reach: survey.reach, turn: 'thisTurn' };
  const favoursNow = thisTurn.favours + 0.5 * own.deedsLeft;
  const mayStrike = isOpen && thisTurn.actions > 0;
  const strikes = Math.max(stands, mayStrike ? chanceToTake(now, own, thisTurn, sections, favoursNow - claimed) : 0);

  const paid = claimed === 0 ? 0 : Math.min(1, thisTurn.favours / claimed);
  let held = given;
  let foes = 0;
  let near = 0;
  let garrisons = 0;
  for (let at = 0; at < sections.length; at++) {
    const index = sections[at] ?? 0;
    const inHand = (IN_HAND[at] = Math.max(0, (holds[row + index] ?? 0) + paid * (claims[row + index] ?? 0)));
    const there = survivors[row + index] ?? 0;
    held += inHand;
    foes += Math.sqrt(Math.max(0, (survivors[ALL + index] ?? 0) - there));
    near += there + (nextReach[row + index] ?? 0);
    garrisons += saturating(there, 1.5);
  }
  const next: Field = { troops: survivors, reach: nextReach, turn: 'nextTurn' };
  const favoursNext = nextTurn.favours - paid * claimed;
  const follows = isOpen ? chanceToTake(next, own, nextTurn, sections, favoursNext) : 0;
  const share = isOpen ? held / SPOKE_COUNT : 0;

  let at = first;
  out[at++] = share;
  out[at++] = share * share * share;
  out[at++] = isOpen ? controlled / SPOKE_COUNT : 0;
  out[at++] = stands;
  out[at++] = boldly(unspoilt(stands, survey, now, own, sections, false));
  out[at++] = strikes;
  out[at++] = Math.sqrt(Math.sqrt(strikes));
  out[at++] = boldly(unspoilt(strikes, survey, now, own, sections, mayStrike));
  out[at++] = follows;
  out[at++] = Math.sqrt(Math.sqrt(follows));
  out[at++] = unspoilt(follows, survey, next, own, sections, true);
  out[at++] = Math.min(0, favoursNext - (SPOKE_COUNT - held)) / 3;
  out[at++] = -foes / SPOKE_COUNT;
  out[at++] = saturating(near, 15);
  out[at] = garrisons / 3;
}
