/** The few moves at a decision that bear on the places at stake. */
import { candidateMoves, canBeSwayed, describePiece, holdsEnemies, isLegal, isQuery } from '../../../engine/index.ts';
import { layoutOf, PLACES, playerAt, sureBribe } from '../../../engine/index.ts';
import type { Choice, Decision, DecisionOf, Move, MoveOf, Place, Seat, State } from '../../../engine/index.ts';

export interface Idea {
  readonly move: Move;
  /** Where a march that stops short is bound for. */
  readonly bound?: Place;
}

/** How many ways to play one card, or to give any other answer, are tried. */
const FEW: number = 5;
const MOST_MARKS: number = 4;
const LONGEST_ROUTE: number = 12;

/** The next step from each place on a shortest way to the goal that meets no enemy before it. */
function signposts(state: State, seat: Seat, goal: Place): Map<Place, Place> {
  const layout = layoutOf(state);
  const next = new Map([[goal, goal]]);
  for (const place of next.keys()) {
    if (place !== goal && holdsEnemies(state, place, seat)) continue;
    for (const before of layout.neighbours(place)) if (!next.has(before)) next.set(before, place);
  }
  return next;
}

function carried({ escort }: MoveOf<'march'>): number {
  return escort.reduce((sum, { count }) => sum + count, 0);
}

/** Each leader's march as far toward the goal as it may go, a lieutenant's with all that he can carry. */
export function marchesTo(
  state: State,
  decision: Decision,
  goal: Place,
  starts: readonly Move[] = candidateMoves(state, decision, 'march'),
): Idea[] {
  const next = signposts(state, decision.seat, goal);
  const firsts = starts.filter(
    (move): move is MoveOf<'march'> =>
      move.verb === 'march' && move.from !== goal && move.route[0]?.to === next.get(move.from),
  );
  const isOutdone = (move: MoveOf<'march'>): boolean =>
    firsts.some((other) => other.squad === move.squad && carried(other) > carried(move));
  return firsts.flatMap((first): Idea[] => {
    if (isOutdone(first) || !isLegal(state, decision, first)) return [];
    let move = first;
    for (let at = first.route[0]?.to; at !== undefined && at !== goal && move.route.length < LONGEST_ROUTE;) {
      at = next.get(at);
      const longer = at && { ...move, route: [...move.route, { to: at, drop: [], take: [] }] };
      if (!longer || !isLegal(state, decision, longer)) return [{ move, bound: goal }];
      move = longer;
    }
    return [{ move }];
  });
}

function distanceTo(state: State, stakes: readonly Place[], place: Place | null): number {
  const layout = layoutOf(state);
  return place === null ? 0 : Math.min(PLACES.length, ...stakes.map((stake) => layout.distance(place, stake)));
}

function influences(
  state: State,
  { seat, daemon }: DecisionOf<'action'>,
  stakes: readonly Place[],
  victim: Seat | null,
): Move[] {
  const enemies = state.pieces.filter(({ owner }) => owner !== seat);
  const marks = enemies
    .filter(
      (piece) => canBeSwayed(piece) && (victim === null || piece.owner === victim || stakes.includes(piece.place)),
    )
    .filter(
      (piece, at, all) =>
        !all
          .slice(0, at)
          .some((other) => other.place === piece.place && other.def === piece.def && other.owner === piece.owner),
    )
    .sort((one, other) => distanceTo(state, stakes, one.place) - distanceTo(state, stakes, other.place));
  return marks.slice(0, MOST_MARKS).flatMap((piece) => {
    const most = Math.min(sureBribe(state, daemon, piece), playerAt(state, seat).souls);
    const target = describePiece(enemies, piece);
    return [...new Set([most, Math.floor(most / 2), 0])].flatMap((bribe): Move[] => [
      { verb: 'convert', target, bribe },
      { verb: 'disband', target, bribe },
    ]);
  });
}

function placeNamedBy(move: Move): Place | null {
  const named: Choice | undefined =
    'targets' in move
      ? move.targets[0]
      : 'choice' in move
        ? move.choice
        : 'section' in move
          ? move.section
          : 'at' in move
            ? move.at
            : 'to' in move
              ? move.to
              : undefined;
  if (named === undefined) return null;
  return isQuery(named) ? named.place : (PLACES.find((place) => place === named) ?? null);
}

/** Of each verb and card, the few that name a place nearest to the stakes. */
function nearest(state: State, decision: Decision, moves: readonly Move[], stakes: readonly Place[]): Move[] {
  const counts = new Map<string, number>();
  const far = (move: Move): number => distanceTo(state, stakes, placeNamedBy(move));
  return moves
    .toSorted((one, other) => far(one) - far(other))
    .filter((move) => {
      const kind = `${move.verb} ${'card' in move ? move.card?.key : 'daemon' in move ? move.daemon?.key : ''}`;
      const count = counts.get(kind) ?? 0;
      return count < FEW && isLegal(state, decision, move) && counts.set(kind, count + 1);
    });
}

/** `victim` is the player whose pieces are worth influence anywhere, or null for all. */
export function ideasAt(state: State, decision: Decision, stakes: readonly Place[], victim: Seat | null): Idea[] {
  if (decision.kind === 'route' || decision.kind === 'target') return [];
  const isAction = decision.kind === 'action';
  const verbs = isAction
    ? (['cast', 'use', 'pass', 'atone', 'do'] as const)
    : decision.kind === 'march'
      ? []
      : [undefined];
  const others = nearest(
    state,
    decision,
    verbs.flatMap((verb) => candidateMoves(state, decision, verb)),
    stakes,
  );
  const swaying = isAction
    ? influences(state, decision, stakes, victim).filter((move) => isLegal(state, decision, move))
    : [];
  const starts = isAction || decision.kind === 'march' ? candidateMoves(state, decision, 'march') : [];
  const marches = stakes.flatMap((goal) => {
    const far = ({ move }: Idea): number => (move.verb === 'march' ? layoutOf(state).distance(move.from, goal) : 0);
    const all =
      starts.length === 0 ? [] : marchesTo(state, decision, goal, starts).sort((one, other) => far(one) - far(other));
    return all.filter((idea, at) => at < FEW && (idea.bound === undefined || at < 2));
  });
  return [...marches, ...[...swaying, ...others].map((move) => ({ move }))];
}
