/** Hellhounds leave their handlers while a card lets them, and need them again when it ends (U7). */
import type { Game } from '../model/game.ts';
import { livePieces, pieceWithId } from '../model/pieces.ts';
import type { State } from '../model/state.ts';
import { NEUTRAL, type Piece } from '../model/values.ts';
import { isUnleashed } from '../stats.ts';
import { leash, setOwner, updatePiece } from './pieces.ts';

function part(state: State, hellhound: Piece): void {
  const handler = pieceWithId(state, hellhound.partner);
  // One that has just fallen lets go once the cards have heard of it.
  if (handler === null) return;
  const legion = updatePiece(state, handler, { partner: 0, dice: 0 });
  const loose = updatePiece(state, hellhound, { partner: 0 });
  // An effect that finds the hellhound by its handler would otherwise come and go for ever.
  if (!isUnleashed(state, loose)) leash(state, loose, legion);
}

export function settleLeashes(game: Game): void {
  const { state } = game;
  const owned = state.pieces.filter(({ kind, owner }) => kind === 'hellhound' && owner !== NEUTRAL);
  for (const hellhound of owned) if (hellhound.partner !== 0 && isUnleashed(state, hellhound)) part(state, hellhound);
  const strays = livePieces(state, owned).filter((piece) => piece.partner === 0 && !isUnleashed(state, piece));
  for (const stray of strays.sort((one, other) => other.dice - one.dice))
    if (leash(state, stray) === null) setOwner(game, stray, NEUTRAL);
}
