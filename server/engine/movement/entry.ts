/** Pieces enter a place, and its holders get their chance to flee (F1). */
import { announce, atOnce } from '../cards/triggers.ts';
import { exposedPieces, updatePiece } from '../changes/pieces.ts';
import type { Place } from '../model/board.ts';
import { rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import { livePieces, piecesAt, withPartners } from '../model/pieces.ts';
import type { Cause } from '../model/program.ts';
import type { Piece } from '../model/values.ts';
import { flightOffer } from './flight-offer.ts';

interface Invasion {
  readonly invaders: readonly Piece[];
  readonly place: Place;
  readonly from: Place;
}

const invasion: StepMaker<Invasion> = rule('invasion', (game, { invaders, place, from }) => {
  const { state } = game;
  const arrived = livePieces(state, invaders).filter((piece) => piece.place === place);
  const there = piecesAt(state, place);
  for (const seat of state.rankOrder) {
    if (there.some(({ owner }) => owner === seat) && arrived.some(({ owner }) => owner !== seat)) {
      schedule(game, flightOffer({ seat, place, invaderFrom: from, only: null }));
    }
  }
});

/** Moves a party with its hellhounds, and gives it as it is then. */
export function enter(game: Game, party: readonly Piece[], place: Place, cause: Cause): Piece[] {
  const { state } = game;
  const leaving = withPartners(state, party).filter((piece) => piece.place !== place);
  const invaders = leaving.map((before) => {
    const piece = updatePiece(state, before, { place });
    game.driver.onEvent?.({ kind: 'moved', piece, from: before.place, cause });
    return piece;
  });
  atOnce(game, () => invaders.forEach((piece) => announce(game, 'entered', piece, cause)));
  const [first] = leaving;
  if (
    first !== undefined &&
    piecesAt(state, place).some(({ owner }) => invaders.some((piece) => piece.owner !== owner))
  ) {
    schedule(game, invasion({ invaders, place, from: first.place }));
  }
  return invaders;
}

export function swapPieces(game: Game, one: Piece, other: Piece, cause: Cause): void {
  const [first, second] = exposedPieces(game.state, [one, other], cause);
  if (first === undefined || second === undefined) return;
  enter(game, [first], second.place, cause);
  enter(game, [second], first.place, cause);
}
