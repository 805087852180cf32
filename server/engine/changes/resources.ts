import { attempt } from '../cards/interrupts.ts';
import { announce } from '../cards/triggers.ts';
import { rule, type Game, type StepMaker } from '../model/game.ts';
import { withinLimit } from '../model/play-error.ts';
import { playerAt } from '../model/players.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Resource, State } from '../model/state.ts';
import { playerRef, type Seat } from '../model/values.ts';

const GAINS = { favours: 'favoured', disfavours: 'disfavoured' } as const;

interface Gain {
  readonly seat: Seat;
  readonly resource: keyof typeof GAINS;
  readonly amount: number;
}

function change(game: Game, seat: Seat, resource: Resource, amount: number): number {
  const player = playerAt(game.state, seat);
  const from = player[resource];
  const to = withinLimit('amount', Math.max(0, from + amount));
  if (to === from) return 0;
  player[resource] = to;
  game.driver.onEvent?.({ kind: 'resource', seat, resource, from, to });
  return to - from;
}

const gain: StepMaker<Gain> = rule('gain', (game, { seat, resource, amount }) => {
  change(game, seat, resource, amount);
  announce(game, GAINS[resource], playerRef(seat));
});

const refund: StepMaker<Gain> = rule('refund', (game, { seat, resource, amount }) => {
  change(game, seat, resource, amount);
});

/** G8: never below 0. Gives the change, though a card may yet prevent a gain, which then goes back to any `giver`. */
export function addResource(game: Game, seat: Seat, resource: Resource, amount: number, giver?: Seat): number {
  if (amount <= 0 || resource === 'souls') return change(game, seat, resource, amount);
  const ifPrevented = giver === undefined ? null : refund({ seat: giver, resource, amount });
  attempt(game, GAINS[resource], playerRef(seat), 'rules', gain, { seat, resource, amount }, ifPrevented);
  return amount;
}

export function checkSouls(state: State, seat: Seat, need: number, rule: string | null, refusals: Refusal[]): void {
  const have = playerAt(state, seat).souls;
  if (have < need) refusals.push({ rule, reason: 'cost', have, need });
}

export function checkFavours(state: State, seat: Seat, need: number, rule: string, refusals: Refusal[]): void {
  const have = playerAt(state, seat).favours;
  if (have < need) refusals.push({ rule, reason: 'no favour', have, need });
}
