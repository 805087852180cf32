import { announce } from '../cards/triggers.ts';
import type { Game } from '../model/game.ts';
import { withinLimit } from '../model/play-error.ts';
import { playerAt } from '../model/players.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Resource, State } from '../model/state.ts';
import { playerRef, type Seat } from '../model/values.ts';

const GAINS = { favours: 'favoured', disfavours: 'disfavoured' } as const;

/** G8: never below 0. Gives the change that was made. */
export function addResource(game: Game, seat: Seat, resource: Resource, amount: number): number {
  const player = playerAt(game.state, seat);
  const from = player[resource];
  const to = withinLimit('amount', Math.max(0, from + amount));
  if (to === from) return 0;
  player[resource] = to;
  game.driver.onEvent?.({ kind: 'resource', seat, resource, from, to });
  if (to > from && resource !== 'souls') announce(game, GAINS[resource], playerRef(seat), 'rules');
  return to - from;
}

export function checkSouls(state: State, seat: Seat, need: number, rule: string | null, refusals: Refusal[]): void {
  const have = playerAt(state, seat).souls;
  if (have < need) refusals.push({ rule, reason: 'cost', have, need });
}

export function checkFavours(state: State, seat: Seat, need: number, rule: string, refusals: Refusal[]): void {
  const have = playerAt(state, seat).favours;
  if (have < need) refusals.push({ rule, reason: 'no favour', have, need });
}
