/**
 * Finds positions of the last turn from which no piece can come in time. It takes the opponents to do nothing more,
 * which they always may, and gives the solver every die, every move of a march, and a way through all that stands in it.
 */
import { canBeSwayed, controllerOf, framesAmong, includesPiece, isUnit, NEUTRAL } from '../../../engine/index.ts';
import { piecesAt, playerAt, PRINTED_LAYOUT, printedReachOf } from '../../../engine/index.ts';
import type { Decision, Phase, Piece, Place, Seat, State } from '../../../engine/index.ts';
import type { Needs } from './needs.ts';
import { powersOf, times, type Powers } from './powers.ts';

/** A place where a piece of the solver's is, or may come to be by influence, and how far it can march from there. */
type Source = readonly [place: Place, steps: number];

export function stepsInThisMarch(piece: Piece, decision: Decision | null, stride: number): number {
  if (decision?.kind !== 'march' && decision?.kind !== 'route') return 0;
  const { movesLeft, moved } = decision.kind === 'march' ? decision : decision.journey.march;
  const isFresh = !includesPiece(moved, piece);
  if (decision.kind === 'march') return isFresh && movesLeft > 0 ? stride : 0;
  const { leader, escort, stepsLeft } = decision.journey;
  const mayGoAlong = includesPiece([leader, ...escort], piece) || (isFresh && leader.kind === 'lieutenant');
  return Math.max(mayGoAlong ? stepsLeft : 0, isFresh && movesLeft > 0 ? stride : 0);
}

function sourcesOf(state: State, seat: Seat, actions: number, decision: Decision | null, powers: Powers): Source[] {
  const own = state.pieces.filter(({ owner }) => owner === seat);
  const strideOf = (pieces: readonly Piece[]): number => Math.max(0, ...pieces.map(printedReachOf)) + powers.stride;
  const stepsIn = (count: number, stride: number): number =>
    Math.max(times(count, stride), times(count - 1, stride + powers.haste));
  const stride = strideOf(own);
  // One action wins a piece over, which may then march or carry others.
  const withConvert = stepsIn(actions - 1, strideOf(state.pieces));
  const later = Math.max(stepsIn(actions, stride), withConvert);
  return [
    ...own.map((piece): Source => [piece.place, later + stepsInThisMarch(piece, decision, stride)]),
    ...state.pieces.flatMap((piece): Source[] =>
      actions > 0 && piece.owner !== seat && canBeSwayed(piece) ? [[piece.place, withConvert]] : [],
    ),
  ];
}

/** The place, and those from which a piece can flee to it, from one enemy to the next. */
function approachesTo(place: Place, hostile: ReadonlySet<Place>): Place[] {
  const found = new Set([place]);
  for (const each of found) for (const next of PRINTED_LAYOUT.neighbours(each)) if (hostile.has(next)) found.add(next);
  return [...found];
}

export function mayRoam({ uriel, lilith, pieces }: State): boolean {
  return uriel !== null || lilith !== null || pieces.some(({ kind }) => kind === 'hellhound');
}

/** At the start of `phase`, or at a decision of the Action Phase: a daemon's action, or the solver's march. */
export function isHopeless(
  state: State,
  seat: Seat,
  { ways }: Needs,
  phase: Phase,
  decision: Decision | null,
): boolean {
  const lacking = ways.map((way) => way.filter((section) => controllerOf(state, section) !== seat));
  if (lacking.some(({ length }) => length === 0) || state.winner !== null) return false;
  if (state.spells.length > 0 || framesAmong(state.agenda).length > 0) return false;
  const acting = decision?.kind === 'action' ? decision.daemon : null;
  const waiting = state.track.filter(
    ({ def, owner, spent, incapacitated }) =>
      phase === 'action' && owner === seat && !incapacitated && (!spent || def === acting),
  );
  const powers = powersOf(
    state,
    seat,
    phase,
    waiting.length,
    waiting.some(({ onEarth }) => onEarth),
  );
  if (powers.isWild || ((phase === 'action' || phase === 'movement') && mayRoam(state))) return false;
  if (phase === 'end') return true;

  const marching = decision?.seat === seat ? decision : null;
  const sources = sourcesOf(state, seat, waiting.length, marching, powers);
  const enemies = state.pieces.filter(({ owner }) => owner !== seat);
  const hostile = new Set(phase === 'petition' ? [] : enemies.map(({ place }) => place));
  const isInReach = (goal: Place): boolean =>
    approachesTo(goal, hostile).some((to) =>
      sources.some(([from, steps]) => PRINTED_LAYOUT.distance(from, to) <= steps),
    );
  // A lieutenant who has to flee may drive others before him, to anywhere.
  const mayBolt = ({ kind, owner, place }: Piece): boolean =>
    kind === 'lieutenant' &&
    owner !== NEUTRAL &&
    (piecesAt(state, place).some((other) => other.owner !== owner) || isInReach(place));
  if (phase !== 'petition' && enemies.some(mayBolt)) return false;

  const { favours, victories } = playerAt(state, seat);
  const costsFavour = (section: Place): boolean =>
    !victories.includes(section) && !piecesAt(state, section).some((piece) => piece.owner !== seat && isUnit(piece));
  // A section takes a unit of its own, and an action wins over at most one.
  const units = state.pieces.filter((piece) => piece.owner === seat && isUnit(piece)).length + waiting.length;
  return !lacking.some(
    (sections) =>
      sections.length <= units &&
      (powers.givesFavours || sections.filter(costsFavour).length <= favours) &&
      sections.every(isInReach),
  );
}
