/** Paying for pieces (O3). A handler stands for itself and its hellhound. */
import { addResource } from '../changes/resources.ts';
import { Likeness } from '../likeness.ts';
import { describePiece, findChoice } from '../model/choices.ts';
import { ask, type DecisionOf, type DecisionRule, type Payroll } from '../model/decisions.ts';
import { rule, type Game, type StepMaker } from '../model/game.ts';
import type { MoveOf, PieceQuery } from '../model/moves.ts';
import { includesPiece, isTameHellhound, pieceWithId } from '../model/pieces.ts';
import { playerAt } from '../model/players.ts';
import type { State } from '../model/state.ts';
import type { Piece, Seat } from '../model/values.ts';
import { upkeepOf } from '../stats.ts';
import { beginDesertion } from './desertion.ts';

/** The player's pieces that cost something, and that have not been left unpaid. */
function stillOwed(state: State, seat: Seat, unpaid: readonly Piece[]): Piece[] {
  return state.pieces.filter(
    (piece) =>
      piece.owner === seat && !isTameHellhound(piece) && !includesPiece(unpaid, piece) && upkeepOf(state, piece) > 0,
  );
}

function payNext(game: Game, { waiting: [seat, ...waiting], deserters }: Payroll): void {
  if (seat === undefined) beginDesertion(game, deserters);
  else settle(game, seat, [], { waiting, deserters });
}

function settle(game: Game, seat: Seat, left: readonly Piece[], payroll: Payroll): void {
  const { state } = game;
  const { souls } = playerAt(state, seat);
  const owed = stillOwed(state, seat, left);
  let bill = owed.reduce((sum, piece) => sum + upkeepOf(state, piece), 0);
  if (bill > souls && (souls > 0 || game.driver.hearsIdle)) {
    return ask(game, { kind: 'unpaid', seat, idle: souls === 0, unpaid: left, payroll });
  }
  const unpaid = bill > souls ? [...left, ...owed] : left;
  if (bill > souls) bill = 0;
  // Souls go as far as they can: leaving a costly pair unpaid may free enough for a piece that was given up before.
  const deserters = unpaid.toReversed().filter((piece) => {
    const affordable = bill + upkeepOf(state, piece) <= souls;
    if (affordable) bill += upkeepOf(state, piece);
    return !affordable;
  });
  addResource(game, seat, 'souls', -bill);
  payNext(game, { waiting: payroll.waiting, deserters: [...payroll.deserters, ...deserters] });
}

function leaveMove(owed: readonly Piece[], piece: Piece): MoveOf<'leave'> {
  return { verb: 'leave', piece: { ...describePiece(owed, piece), owner: null } };
}

function namedPiece(state: State, { seat, unpaid }: DecisionOf<'unpaid'>, query: PieceQuery): Piece | undefined {
  const own = state.pieces.filter((piece) => piece.owner === seat);
  const owed = stillOwed(state, seat, unpaid);
  const named = findChoice(
    [...owed, ...own.filter((piece) => isTameHellhound(piece) && owed.some(({ partner }) => partner === piece.id))],
    query,
  );
  return named !== undefined && isTameHellhound(named) ? (pieceWithId(state, named.partner) ?? undefined) : named;
}

export const unpaidRule: DecisionRule<'unpaid', 'leave'> = {
  verbs: ['leave'],
  compels: true,
  subject: (state, decision, { piece }) => namedPiece(state, decision, piece),
  fallback(state, { seat, unpaid }) {
    const owed = stillOwed(state, seat, unpaid);
    const piece = owed.findLast(({ kind, partner }) => kind === 'legion' && partner === 0) ?? owed.at(-1);
    if (piece === undefined) throw new RangeError('Nothing is owed');
    const likeness = Likeness.ofOptions(state);
    return leaveMove(owed, owed.find((each) => likeness.alike(each, piece)) ?? piece);
  },
  candidates(state, { seat, unpaid }) {
    const owed = stillOwed(state, seat, unpaid);
    return Likeness.ofOptions(state)
      .distinct(owed)
      .map((piece) => leaveMove(owed, piece));
  },
  check(state, decision, { piece }, refusals) {
    if (namedPiece(state, decision, piece) !== undefined) return;
    const free = state.pieces.filter((each) => each.owner === decision.seat && upkeepOf(state, each) === 0);
    refusals.push({ rule: 'O3', reason: findChoice(free, piece) ? 'costs nothing' : 'no such piece', about: piece });
  },
  apply(game, decision, move) {
    const piece = namedPiece(game.state, decision, move.piece);
    if (piece !== undefined) settle(game, decision.seat, [...decision.unpaid, piece], decision.payroll);
  },
};

export const upkeep: StepMaker<void> = rule('upkeep', (game) =>
  payNext(game, { waiting: game.state.rankOrder, deserters: [] }),
);
