/** Where Uriel and Lilith are, and their leaving (M5, M8). */
import type { Place } from '../model/board.ts';
import type { Game } from '../model/game.ts';
import type { State } from '../model/state.ts';

/** Each of them makes this many moves in a Movement Phase. */
export const VISITOR_MOVES: number = 4;

export function holdsUriel(state: State, place: Place): boolean {
  return state.uriel?.place === place;
}

export function holdsLilith(state: State, place: Place): boolean {
  return state.lilith?.place === place;
}

export function dismissUriel(game: Game): void {
  if (game.state.uriel === null) return;
  game.state.uriel = null;
  game.driver.onEvent?.({ kind: 'departure', visitor: 'Uriel' });
}

export function dismissLilith(game: Game): void {
  if (game.state.lilith === null) return;
  game.state.lilith = null;
  game.driver.onEvent?.({ kind: 'departure', visitor: 'Lilith' });
}
