/** What a position is worth to a player, in souls. It reads only what every player can see. */
import {
  CIRCLE_COUNT,
  daemonStat,
  isA,
  MAX_PLAYERS,
  modifierOf,
  NEUTRAL,
  playerStat,
  seatsUnder,
  SLOT,
  SPOKE_COUNT,
} from '../../engine/index.ts';
import type { Daemon, Player, Seat, State } from '../../engine/index.ts';
import { eachShare, forcesOf, holdIndex } from './forces.ts';
import { Incomes } from './incomes.ts';

export const WORTH = {
  victory: 1000,
  favour: 6,
  disfavour: 4,
  card: 2,
  legion: 3,
  /** Of one soul a turn. */
  income: 2.5,
  /** Of a daemon's stay on Earth, apart from its Hearts. */
  walking: 12,
  /** Of a lasting effect of one's own, which is taken on trust. */
  lasting: 4,
} as const;

/** By the sections held in one circle. */
const CIRCLE_WORTH: readonly number[] = [0, 1, 5, 14, 34, 100, 100];

function circleWorth(held: number): number {
  if (held === 0) return 0;
  const whole = Math.floor(held);
  const below = CIRCLE_WORTH[whole] ?? 0;
  return below + (held - whole) * ((CIRCLE_WORTH[whole + 1] ?? below) - below);
}

/** The first `plenty` count in full, and more count less and less. So no free gain is worth taking for ever. */
function useful(amount: number, plenty: number): number {
  return amount <= plenty ? amount : plenty * (2 - plenty / amount);
}

function purseWorth(state: State, { souls, favours, disfavours, hand }: Player, seat: Seat): number {
  const { topics } = state.effects;
  const gain = (stat: 'legion_cost' | 'arcana_cost' | 'hand_limit'): number =>
    topics.has(stat) ? playerStat(state, seat, stat) - state.table.house[stat] : 0;
  return (
    useful(souls, 12) +
    WORTH.favour * useful(favours, 3) -
    WORTH.disfavour * useful(disfavours, 4) +
    WORTH.card * useful(hand.length, 5) +
    (gain('hand_limit') - 4 * gain('legion_cost') - gain('arcana_cost'))
  );
}

function daemonWorth(state: State, { def, onEarth, incapacitated, resting, spent }: Daemon, position: number): number {
  const hearts = useful(daemonStat(state, def, 'hearts'), 6);
  const stars = useful(daemonStat(state, def, 'stars'), 6) - 3 * modifierOf(state, 'spell_cost', def);
  const able = 8 + 2 * useful(daemonStat(state, def, 'skulls'), 6) + hearts + 0.4 * stars - 0.1 * position;
  if (incapacitated) return 0.3 * able;
  const hasAction = !resting && !(spent && state.phase === 'action');
  return able + (onEarth ? WORTH.walking + hearts : 0) + (hasAction ? 2 : 0);
}

const NO_HOLDS: readonly number[] = Array.from({ length: MAX_PLAYERS * CIRCLE_COUNT }, () => 0);

function worthsOf(state: State, incomes: Incomes): number[] {
  const worths = state.players.map((player, seat) => purseWorth(state, player, seat));
  const add = (seat: Seat, worth: number): void => {
    if (seat !== NEUTRAL) worths[seat] = (worths[seat] ?? 0) + worth;
  };
  state.track.forEach((daemon, position) => add(daemon.owner, daemonWorth(state, daemon, position)));
  for (const { innate, locals } of state.effects.list) {
    const you = locals[SLOT.you];
    if (!innate && isA('player', you)) add(you.seat, WORTH.lasting);
  }

  const forces = forcesOf(state);
  const { topics } = state.effects;
  for (const { owner, strength } of forces) add(owner, WORTH.legion * useful(strength, 8));
  const isModified = topics.has('upkeep') || topics.has('move');
  for (const piece of state.pieces) {
    if (piece.kind === 'lieutenant') add(piece.owner, WORTH.legion);
    if (isModified) add(piece.owner, 0.5 * modifierOf(state, 'move', piece) - 2 * modifierOf(state, 'upkeep', piece));
  }

  const holds = NO_HOLDS.slice();
  eachShare(state, forces, (seat, section, share) => {
    const at = holdIndex(seat, section);
    holds[at] = (holds[at] ?? 0) + share;
    add(seat, WORTH.income * share * incomes.at(section));
  });
  const [named, barred] = [seatsUnder(state, 'victory'), seatsUnder(state, 'no circle victory')];
  return worths.map((worth, seat) => {
    let best = 0;
    let all = 0;
    for (let depth = 0; depth < CIRCLE_COUNT && !barred.includes(seat); depth++) {
      const circle = circleWorth(holds[seat * CIRCLE_COUNT + depth] ?? 0);
      best = Math.max(best, circle);
      all += circle;
    }
    // Another way to win, once it is met, is as good as a whole circle.
    const claim = named.includes(seat) ? circleWorth(SPOKE_COUNT) : 0;
    return worth + 0.7 * best + 0.3 * all + claim + (state.winner === seat ? WORTH.victory : 0);
  });
}

/** The player's own worth, less the rivals', of whom the leader counts most. */
export function appraise(state: State, seat: Seat, incomes?: Incomes): number {
  const worths = worthsOf(state, incomes?.serves(state) ? incomes : new Incomes(state));
  let sum = 0;
  let most = -Infinity;
  worths.forEach((worth, other) => {
    if (other === seat) return;
    sum += worth;
    most = Math.max(most, worth);
  });
  const own = worths[seat] ?? 0;
  return worths.length === 1 ? own : own - 0.45 * (sum / (worths.length - 1) + most);
}
