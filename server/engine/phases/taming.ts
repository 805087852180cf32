/** Taming a hellhound (U3). */
import { grainOf, pickIndex, rollDie, SIDES } from '../chance/dice.ts';
import { createPiece, destroyPieces } from '../changes/pieces.ts';
import { ANTEHELL } from '../model/board.ts';
import { rule, type Grain, type StepMaker } from '../model/game.ts';
import { includesPiece, livePiece, piecesAt } from '../model/pieces.ts';
import type { Refusal } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import type { Piece, Seat } from '../model/values.ts';
import { banOnPiece, refuseIfBanned } from '../stats.ts';

const TAMES_UP_TO: number = 4;
const TAMING: Grain = grainOf(SIDES, (face) => Math.max(face, TAMES_UP_TO));

/** The legion that tries next: one in Antehell with no hellhound, which has not tried in this phase. */
export function nextTamer(state: State, seat: Seat, tried: readonly Piece[]): Piece | undefined {
  const free = piecesAt(state, ANTEHELL, seat).filter(
    (piece) => piece.kind === 'legion' && piece.partner === 0 && !includesPiece(tried, piece),
  );
  return free.find((piece) => banOnPiece(state, 'tame', piece) === null) ?? free[0];
}

export function checkTaming(state: State, tamer: Piece | undefined, refusals: Refusal[]): void {
  if (tamer === undefined) refusals.push({ rule: 'U3', reason: 'no tamer' });
  else refuseIfBanned(banOnPiece(state, 'tame', tamer), refusals);
  if (state.kennel.length === 0) refusals.push({ rule: 'U3', also: 'G8', reason: 'kennel empty' });
}

export const taming: StepMaker<Piece> = rule('taming', (game, seen) => {
  const { state } = game;
  const { kennel } = state;
  const tamer = livePiece(state, seen);
  if (tamer?.partner !== 0 || kennel.length === 0) return;
  const face = rollDie(game, tamer.owner, 'taming', TAMING);
  if (face === SIDES) destroyPieces(game, [tamer], 'taming');
  if (face > TAMES_UP_TO) return;
  const drawn = pickIndex(game, kennel.length, (at) => kennel[at] ?? null, true);
  state.kennel = kennel.toSpliced(drawn, 1);
  createPiece(
    game,
    { kind: 'hellhound', owner: tamer.owner, place: tamer.place, dice: kennel[drawn] },
    'taming',
    tamer,
  );
});
