/** How clicks narrow the legal moves down to one: by kind, by piece, by place, and last by amount. */
import type { DecisionView, MoveView } from '../../server/render/board/views.ts';

export interface Selection {
  readonly clicked: readonly number[];
  readonly group?: string;
  readonly piece?: string;
  readonly family?: string;
  /** Why the last click on the board led nowhere. */
  readonly refusal?: string;
}

export const NOTHING_SELECTED: Selection = { clicked: [] };

export function isNarrowed({ clicked, group, family }: Selection): boolean {
  return clicked.length > 0 || group !== undefined || family !== undefined;
}

export function movesIn(moves: readonly MoveView[], { clicked, group, piece, family }: Selection): MoveView[] {
  return moves.filter(
    (move) =>
      clicked.every((place, at) => move.clicks[at] === place) &&
      (group === undefined || move.group === group) &&
      (piece === undefined || (move.piece ?? piece) === piece) &&
      (family === undefined || move.amount?.family === family),
  );
}

export function groupedBy<Key>(moves: readonly MoveView[], keyOf: (move: MoveView) => Key): Map<Key, MoveView[]> {
  const groups = new Map<Key, MoveView[]>();
  for (const move of moves) (groups.get(keyOf(move)) ?? groups.set(keyOf(move), []).get(keyOf(move)))?.push(move);
  return groups;
}

export function familiesOf(moves: readonly MoveView[]): MoveView[][] {
  return [...groupedBy(moves, ({ key, amount }) => amount?.family ?? key).values()];
}

/** A click goes on from the last, or else starts anew. It gives a move once no other is left. */
export function afterClick(
  { moves, refusals }: DecisionView,
  selection: Selection,
  place: number,
  token?: string,
): Selection | MoveView {
  const { clicked, group } = selection;
  const piece = moves.some((move) => move.clicks[0] === place && move.piece === token) ? token : undefined;
  if (clicked.includes(place) && piece === selection.piece) return { clicked: [], group };
  const onward = clicked.length > 0 ? [{ clicked: [...clicked, place], group, piece: selection.piece }] : [];
  const anew = [
    { clicked: [place], group, piece },
    { clicked: [place], piece },
  ];
  const next = [...onward, ...anew].find((each) => movesIn(moves, each).length > 0);
  if (next === undefined) {
    const refusal = refusals.clicks[[...clicked, place].join()] ?? refusals.clicks[place];
    return { ...selection, refusal: refusal ?? 'No move here has to do with that place.' };
  }
  const [[only, second] = [], other] = familiesOf(movesIn(moves, next));
  if (other !== undefined || only?.clicks.length !== next.clicked.length) return next;
  return second === undefined ? only : { ...next, family: only.amount?.family };
}
