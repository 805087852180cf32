/** Taming a hellhound (U3). */
import { grainOf, lotOf, pickIndex, rollDie, SIDES } from '../chance/dice.ts';
import { createPiece, destroyPieces } from '../changes/pieces.ts';
import { Likeness } from '../likeness.ts';
import { ANTEHELL } from '../model/board.ts';
import { ANY_LEGION, describePiece, findChoice } from '../model/choices.ts';
import type { DecisionOf } from '../model/decisions.ts';
import { chanceRule, type ChanceStepMaker, type Grain } from '../model/game.ts';
import type { MoveOf } from '../model/moves.ts';
import { includesPiece, livePiece, piecesAt } from '../model/pieces.ts';
import type { Refusal } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import type { Piece, Seat } from '../model/values.ts';
import { banOnPiece, refuseIfBanned } from '../stats.ts';

const TAMES_UP_TO: number = 4;
const TAMING: Grain = grainOf(SIDES, (face) => Math.max(face, TAMES_UP_TO));

/** The legions in Antehell with no hellhound that have not tried in this phase. Those that a card forbids come last. */
function freeTamers(state: State, seat: Seat, tried: readonly Piece[]): Piece[] {
  const isBanned = (piece: Piece): number => Number(banOnPiece(state, 'tame', piece) !== null);
  return piecesAt(state, ANTEHELL, seat)
    .filter((piece) => piece.kind === 'legion' && piece.partner === 0 && !includesPiece(tried, piece))
    .sort((one, other) => isBanned(one) - isBanned(other));
}

export function tamerOf(
  state: State,
  { seat, tamers }: DecisionOf<'summon'>,
  { tamer = ANY_LEGION }: MoveOf<'tame'>,
): Piece | undefined {
  return findChoice(freeTamers(state, seat, tamers), tamer);
}

export function tameMoves(state: State, { seat, tamers }: DecisionOf<'summon'>): MoveOf<'tame'>[] {
  const free = freeTamers(state, seat, tamers);
  const others = free.length < 2 ? [] : Likeness.ofOptions(state).distinct(free).slice(1);
  return [
    { verb: 'tame' },
    ...others.map((each) => ({ verb: 'tame' as const, tamer: describePiece(free, each, true) })),
  ];
}

export function checkTaming(state: State, tamer: Piece | undefined, refusals: Refusal[]): void {
  if (tamer === undefined) refusals.push({ rule: 'U3', reason: 'no tamer' });
  else refuseIfBanned(banOnPiece(state, 'tame', tamer), refusals);
  if (state.kennel.length === 0) refusals.push({ rule: 'U3', also: 'G8', reason: 'kennel empty' });
}

export const taming: ChanceStepMaker<Piece> = chanceRule('taming', (game, seen) => {
  const { state } = game;
  const { kennel } = state;
  const tamer = livePiece(state, seen);
  if (tamer?.partner !== 0 || kennel.length === 0) return;
  const face = rollDie(game, tamer.owner, 'taming', TAMING);
  if (face === SIDES) destroyPieces(game, [tamer], 'taming');
  if (face > TAMES_UP_TO) return;
  const drawn = pickIndex(game, kennel.length, (at) => kennel[at] ?? null, true, lotOf(game, 'hellhound', tamer.owner));
  state.kennel = kennel.toSpliced(drawn, 1);
  const { owner, place } = tamer;
  createPiece(game, { kind: 'hellhound', owner, place, dice: kennel[drawn] }, 'taming', tamer);
});
