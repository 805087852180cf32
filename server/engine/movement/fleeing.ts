/** The decision to flee or to stay (F1). */
import { commandersOf } from '../combat/command.ts';
import { Likeness } from '../likeness.ts';
import { ANTEHELL } from '../model/board.ts';
import { countOf, findSquads } from '../model/choices.ts';
import type { DecisionOf, DecisionRule } from '../model/decisions.ts';
import type { MoveOf, Squad } from '../model/moves.ts';
import { isHandler, piecesAt } from '../model/pieces.ts';
import type { State } from '../model/state.ts';
import type { Piece } from '../model/values.ts';
import { selections, squadsOf } from '../selections.ts';
import { banOnPiece, refuseIfBanned } from '../stats.ts';
import { canFlee, mustFlee, pursuerAt, takeFlight } from './flight.ts';

/** Of like legions, those that nobody commands are meant first. */
function inOrderOfFlight(state: State, pieces: readonly Piece[]): readonly Piece[] {
  const commanders = commandersOf(state, pieces);
  if (commanders.size === 0) return pieces;
  const order = (piece: Piece): number =>
    piece.kind !== 'legion' ? 4 : 2 * Number(isHandler(piece)) + Number(commanders.has(piece));
  return pieces.toSorted((one, other) => order(one) - order(other));
}

/** However a line orders them, the handlers that it names roll before the plain legions. */
function fleeing(state: State, { pieces }: DecisionOf<'flee'>, squads: readonly Squad[]): readonly Piece[] {
  if (squads.length === 0) return pieces;
  const named = inOrderOfFlight(state, pieces);
  const found = findSquads(named, squads);
  return named
    .filter((piece) => found.includes(piece))
    .sort((one, other) => Number(isHandler(other)) - Number(isHandler(one)));
}

function candidates(state: State, decision: DecisionOf<'flee'>): MoveOf<'flee'>[] {
  const { place, pieces } = decision;
  const named = inOrderOfFlight(state, pieces);
  const able = named.filter((piece) => canFlee(state, piece));
  if (able.length === 0) return [];
  // Naming them all is another move only where that changes the order in which they roll.
  const isReordered = able.some(isHandler) && able.some((piece) => piece.kind === 'legion' && !isHandler(piece));
  const some =
    mustFlee(state, able).length > 0
      ? []
      : selections(Likeness.ofOptions(state), able, able.length - Number(!isReordered)).slice(1);
  return [[], ...some].map((chosen) => ({ verb: 'flee', squads: squadsOf(named, chosen), from: place }));
}

export const fleeRule: DecisionRule<'flee', 'flee' | 'stay'> = {
  verbs: ['flee', 'stay'],
  concerns: (_, { place }, move) => place === (move.verb === 'flee' ? move.from : move.at),
  fallback: (state, { place, pieces }) =>
    mustFlee(state, pieces).length > 0 ? { verb: 'flee', squads: [], from: place } : { verb: 'stay', at: place },
  candidates: (state, decision, verb) => (verb === 'stay' ? [] : candidates(state, decision)),
  check(state, decision, move, refusals) {
    const { seat, place, pieces } = decision;
    const chosen = move.verb === 'flee' ? fleeing(state, decision, move.squads) : [];
    const left = mustFlee(state, pieces).find((piece) => !chosen.includes(piece));
    if (left !== undefined) refusals.push({ rule: 'F1', reason: 'must flee', about: left });
    if (move.verb === 'stay') return;
    if (place === ANTEHELL) refusals.push({ rule: 'B2', also: 'F1', reason: 'antehell' });
    const need = Math.max(1, countOf(move.squads));
    const isLoose = (piece: Piece): boolean => piece.kind === 'hellhound' && piece.partner === 0;
    if (move.squads.some(({ who }) => who.kind === 'hellhound') && !piecesAt(state, place, seat).some(isLoose))
      refusals.push({ rule: 'U3', reason: 'follows handler' });
    else if (chosen.length < need) {
      const wereEnough =
        move.squads.length === 0 || findSquads(piecesAt(state, place, seat), move.squads).length >= need;
      const reason = wereEnough ? 'had its chance' : 'too few pieces';
      refusals.push({ rule: 'F1', reason, have: chosen.length, need });
    }
    const bans = chosen.flatMap((piece) => banOnPiece(state, 'flee', piece) ?? []);
    if (move.squads.length > 0 || bans.length === chosen.length) refuseIfBanned(bans[0] ?? null, refusals);
  },
  apply(game, decision, move) {
    if (move.verb !== 'flee') return;
    const { pieces, invaderFrom, place, seat } = decision;
    takeFlight(
      game,
      fleeing(game.state, decision, move.squads),
      pieces,
      invaderFrom,
      pursuerAt(game.state, place, seat),
    );
  },
};
