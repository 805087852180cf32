/** Which lieutenant commands which legions (C4). */
import type { State } from '../model/state.ts';
import type { Piece } from '../model/values.ts';
import { bonusOf, capacityOf } from '../stats.ts';

const NOBODY: ReadonlyMap<Piece, Piece> = new Map();

/** Each commanded legion's lieutenant, among pieces of one place in the rules' order, which has handlers last. */
export function commandersOf(state: State, pieces: readonly Piece[]): ReadonlyMap<Piece, Piece> {
  const lieutenants = pieces.filter(({ kind }) => kind === 'lieutenant');
  if (lieutenants.length === 0) return NOBODY;
  const commanders = new Map<Piece, Piece>();
  for (const lieutenant of lieutenants.sort(
    (one, other) => one.owner - other.owner || bonusOf(state, other) - bonusOf(state, one),
  )) {
    const free = pieces.filter(
      (piece) => piece.kind === 'legion' && piece.owner === lieutenant.owner && !commanders.has(piece),
    );
    for (const legion of free.slice(0, capacityOf(state, lieutenant))) commanders.set(legion, lieutenant);
  }
  return commanders;
}
