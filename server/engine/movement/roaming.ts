/** Random moves of pieces: those of wild hellhounds (M9), and those that cards ask for. */
import { blaming } from '../cards/blame.ts';
import { exposedPieces } from '../changes/pieces.ts';
import { PENTAGRAM, type Place } from '../model/board.ts';
import { chanceRule, rule, schedule, type ChanceStepMaker, type Game, type StepMaker } from '../model/game.ts';
import { includesPiece, isAmongEnemyUnits, isTameHellhound, livePiece } from '../model/pieces.ts';
import { withinLimit } from '../model/play-error.ts';
import type { Cause } from '../model/program.ts';
import { NEUTRAL, type Piece, type Seat } from '../model/values.ts';
import { modified } from '../stats.ts';
import { openWays, rollWay } from './compass.ts';
import { enter, forgetFlightChances } from './flight.ts';
import { attemptPassage, type Passed } from './passage.ts';
import { holdsLilith, holdsUriel } from './visitors.ts';

const HELLHOUND_MOVES: number = 6;

interface Roaming {
  readonly piece: Piece;
  readonly movesLeft: number;
  /** It leaves its place even if enemy units stand there. */
  readonly breaksAway: boolean;
  readonly culprit: Seat | null;
}

const roaming: ChanceStepMaker<Roaming> = chanceRule(
  'roaming',
  (game, { piece: seen, movesLeft, breaksAway, culprit }) => {
    const { state } = game;
    forgetFlightChances(state);
    const piece = livePiece(state, seen);
    if (piece === null || movesLeft <= 0 || (!breaksAway && isAmongEnemyUnits(state, piece))) return;
    const isBarred = (way: Place): boolean => way === PENTAGRAM || holdsUriel(state, way) || holdsLilith(state, way);
    const to = rollWay(game, openWays(state, piece.place, isBarred), piece.owner, 'roaming');
    if (to === null) return;
    const passage = { what: 'entered', party: [piece], to, cause: 'roaming', isLed: true } as const;
    blaming(game, culprit, () => attemptPassage(game, passage, straying, { to, movesLeft }));
  },
);

/** A piece that a card holds back roams no further. */
const straying: StepMaker<Passed<{ to: Place; movesLeft: number }>> = rule('straying', (game, { party, data }) => {
  const [piece = party[0]] = enter(game, party, data.to, 'roaming');
  if (piece !== undefined)
    schedule(game, roaming({ piece, movesLeft: data.movesLeft - 1, breaksAway: false, culprit: game.culprit }));
});

export function moveRandomly(game: Game, pieces: readonly Piece[], moves: number, cause: Cause): void {
  const exposed = exposedPieces(game, pieces, cause);
  for (const piece of exposed) {
    if (isTameHellhound(piece) && includesPiece(exposed, { ...piece, id: piece.partner })) continue;
    schedule(
      game,
      roaming({ piece, movesLeft: withinLimit('repeats', moves), breaksAway: true, culprit: game.culprit }),
    );
  }
}

export const hellhoundsTurn: StepMaker<void> = rule("hellhounds' turn", (game) => {
  for (const piece of game.state.pieces) {
    if (piece.kind !== 'hellhound' || piece.owner !== NEUTRAL) continue;
    const movesLeft = withinLimit('repeats', modified(game.state, 'move', piece, HELLHOUND_MOVES));
    schedule(game, roaming({ piece, movesLeft, breaksAway: false, culprit: null }));
  }
});
