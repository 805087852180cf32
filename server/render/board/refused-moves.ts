/** The moves that a player may look for in vain, each with the rule that stands in its way. */
import { answers, candidateMoves, describePiece, layoutOf, PLACES, refusalsOf } from '../../engine/index.ts';
import type { Decision, Move, Piece, Place, State } from '../../engine/index.ts';
import { refusalInWords } from '../play/refusals.ts';
import { groupOf } from './move-views.ts';
import type { Refusals } from './views.ts';

function march(piece: Piece, to: Place): Move {
  const [squad, route] = [{ count: 1, who: describePiece([], piece, true) }, [{ to, drop: [], take: [] }]];
  return { verb: 'march', squad, escort: [], from: piece.place, route };
}

/** What a click on a place may mean, the likeliest first. */
function movesAt(state: State, { seat }: Decision, at: Place): Move[] {
  const [here, [near = at]] = [state.pieces.filter(({ place }) => place === at), layoutOf(state).neighbours(at)];
  return [
    ...here.filter(({ owner }) => owner === seat).map((piece) => march(piece, near)),
    ...here.map((piece): Move => ({ verb: 'convert', target: describePiece([], piece), bribe: 0 })),
    { verb: 'raise', at },
    { verb: 'place', at },
    { verb: 'petition', section: at },
    { verb: 'continue', drop: [], take: [], route: [{ to: at, drop: [], take: [] }] },
    { verb: 'escape', to: at },
    { verb: 'steer', to: at },
  ];
}

/** A card that cannot be played has no candidate to be refused. */
function cardsInHand(state: State, decision: Decision): Move[] {
  if (decision.kind !== 'action') return [];
  const { seat, daemon } = decision;
  return (state.players[seat]?.hand ?? []).map(({ def }) => ({ verb: 'cast', daemon, card: def, targets: [] }));
}

export function refusedMoves(state: State, decision: Decision, legal: readonly Move[]): Refusals {
  const whyNot = (move: Move): string | undefined => {
    const [refusal] = answers(state, decision, move) ? refusalsOf(state, decision, move) : [];
    return refusal && refusalInWords(state, decision, move, refusal);
  };
  const told = new Set(legal.map((move) => groupOf(state, move)));
  const moves = [...candidateMoves(state, decision), ...cardsInHand(state, decision)].flatMap((move) => {
    const label = groupOf(state, move);
    const why = told.has(label) ? undefined : whyNot(move);
    if (why !== undefined) told.add(label);
    return why === undefined ? [] : { label, why };
  });
  const leaders = new Map(
    state.pieces.filter(({ owner }) => owner === decision.seat).map((piece) => [piece.place, piece]),
  );
  const clicks = PLACES.flatMap((place) => [
    [String(place.index), movesAt(state, decision, place).map(whyNot).find(Boolean)] as const,
    ...[...leaders.values()].map(
      (piece) => [`${piece.place.index},${place.index}`, whyNot(march(piece, place))] as const,
    ),
  ]);
  return { moves, clicks: Object.fromEntries(clicks.flatMap(([key, why]) => (why ? [[key, why]] : []))) };
}
