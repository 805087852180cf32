/** What cards remember: counters on things, and what has been used this turn. */
import type { Game } from '../model/game.ts';
import { withinLimit } from '../model/play-error.ts';
import type { Counter, State } from '../model/state.ts';
import { sameValue, type Thing } from '../model/values.ts';

/** Starts the name of a mark that the turn's end removes. No designer's counter can start so. */
const USED: string = '#';

export function isTurnMark({ name }: Counter): boolean {
  return name.startsWith(USED);
}

export function countersOn(state: State, thing: Thing, name: string): number {
  return state.counters.find((counter) => counter.name === name && sameValue(counter.on, thing))?.count ?? 0;
}

export function setCounters(state: State, on: Thing, name: string, count: number): void {
  const others = state.counters.filter((counter) => counter.name !== name || !sameValue(counter.on, on));
  state.counters = count > 0 ? [...others, { on, name, count }] : others;
}

/** Never below 0. Gives the change that was made. */
export function addCounters(game: Game, on: Thing, name: string, amount: number): number {
  const from = countersOn(game.state, on, name);
  const to = withinLimit('amount', Math.max(0, from + amount));
  if (to === from) return 0;
  setCounters(game.state, on, name, to);
  game.driver.onEvent?.({ kind: 'counter', on, name, from, to });
  return to - from;
}

export function clearCounters(state: State, thing: Thing): void {
  if (state.counters.length > 0) state.counters = state.counters.filter(({ on }) => !sameValue(on, thing));
}

export function isUsedThisTurn(state: State, thing: Thing, site: string): boolean {
  return countersOn(state, thing, USED + site) > 0;
}

export function markUsedThisTurn(game: Game, thing: Thing, site: string): void {
  setCounters(game.state, thing, USED + site, 1);
}

export function forgetTurn(state: State): void {
  state.counters = state.counters.filter((counter) => !isTurnMark(counter));
}
