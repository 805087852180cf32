/** Which marches are legal (A3). */
import { layoutOf, refusalOfStep } from '../layout.ts';
import { Likeness } from '../likeness.ts';
import { PENTAGRAM, type Place } from '../model/board.ts';
import { countOf, describePiece, findSquad, findSquads, fitsChoice } from '../model/choices.ts';
import { LEGION } from '../model/content.ts';
import type { Journey, March } from '../model/decisions.ts';
import type { Hop, MoveOf, Squad } from '../model/moves.ts';
import { holdsEnemies, includesPiece, isTameHellhound, isUnit, piecesAt } from '../model/pieces.ts';
import { controllerOf } from '../model/players.ts';
import type { Refusal } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import type { Piece, Seat } from '../model/values.ts';
import { holdsUriel } from '../movement/visitors.ts';
import { MOST_SELECTIONS, selections, squadsOf } from '../selections.ts';
import {
  BAN,
  banOn,
  banOnPiece,
  capacityOf,
  isProtected,
  modified,
  refusalByProtector,
  refuseIfBanned,
} from '../stats.ts';

const LIEUTENANTS_REACH: number = 3;

export function printedReachOf({ def, kind }: Piece): number {
  return kind === 'lieutenant' ? LIEUTENANTS_REACH : (def?.type === 'unit' ? def : LEGION).move;
}

export function reachOf(state: State, leader: Piece): number {
  return modified(state, 'move', leader, printedReachOf(leader));
}

/** A player's pieces in a place that have not been moved or taken up. Those that no card holds back come first. */
export function freshPieces(state: State, seat: Seat, place: Place, used: readonly Piece[]): Piece[] {
  const fresh = piecesAt(state, place, seat).filter((piece) => !isTameHellhound(piece) && !includesPiece(used, piece));
  if (!state.effects.topics.has(BAN)) return fresh;
  const held = fresh.filter((piece) => banOnPiece(state, 'march', piece) !== null);
  return held.length === 0 ? fresh : [...fresh.filter((piece) => !held.includes(piece)), ...held];
}

export function freshLegions(state: State, seat: Seat, place: Place, used: readonly Piece[]): Piece[] {
  return freshPieces(state, seat, place, used).filter(({ kind }) => kind === 'legion');
}

function checkFound(
  state: State,
  seat: Seat,
  place: Place,
  squads: readonly Squad[],
  found: readonly Piece[],
  refusals: Refusal[],
): void {
  const need = countOf(squads);
  if (found.length < need) {
    const marchers = piecesAt(state, place, seat).filter((piece) => !isTameHellhound(piece));
    const reason = findSquads(marchers, squads).length >= need ? 'moved already' : 'too few pieces';
    if (squads.some(({ who }) => who.kind === 'hellhound') && marchers.every(({ kind }) => kind !== 'hellhound'))
      refusals.push({ rule: 'U3', also: 'A3', reason: 'follows handler' });
    else refusals.push({ rule: 'A3', reason, about: place, have: found.length, need });
  }
  for (const piece of found) refuseIfBanned(banOnPiece(state, 'march', piece), refusals);
}

/** What a leader carries, and all that this action has used, as a route is walked in thought. */
interface Load {
  readonly escort: readonly Piece[];
  readonly used: readonly Piece[];
}

function checkExchange(state: State, leader: Piece, load: Load, { to, drop, take }: Hop, refusals: Refusal[]): Load {
  if (drop.length + take.length === 0) return load;
  if (leader.kind !== 'lieutenant') {
    refusals.push({ rule: 'A3', reason: 'carries nobody' });
    return load;
  }
  const dropped = findSquads(load.escort, drop);
  if (dropped.length < countOf(drop))
    refusals.push({ rule: 'A3', reason: 'not carried', have: dropped.length, need: countOf(drop) });
  const taken = findSquads(freshLegions(state, leader.owner, to, load.used), take);
  const walker = freshPieces(state, leader.owner, to, []).find(
    (piece) => isUnit(piece) && piece.kind !== 'legion' && take.some(({ who }) => fitsChoice(piece, who)),
  );
  if (walker === undefined) checkFound(state, leader.owner, to, take, taken, refusals);
  else refusals.push({ rule: 'A3', reason: 'not a legion', about: walker });
  const escort = [...load.escort.filter((piece) => !dropped.includes(piece)), ...taken];
  const capacity = capacityOf(state, leader);
  const need = escort.length - taken.length + countOf(take);
  if (need > capacity) refusals.push({ rule: 'A3', reason: 'over capacity', about: leader, have: capacity, need });
  return { escort, used: [...load.used, ...taken] };
}

function checkStep(state: State, seat: Seat, from: Place, to: Place, refusals: Refusal[]): void {
  const layout = layoutOf(state);
  if (to === PENTAGRAM) refusals.push({ rule: 'B1', also: 'A3', reason: 'pentagram' });
  else if (!layout.neighbours(from).includes(to)) refusals.push(refusalOfStep(layout, from, to, 'A3'));
  else if (holdsUriel(state, to)) refusals.push({ rule: 'M3', also: 'A3', reason: 'uriel', about: to });
  else if (isProtected(state, to, 'march') && controllerOf(state, to) !== seat)
    refusals.push(refusalByProtector(state, to, 'march'));
  else refuseIfBanned(banOn(state, 'march', to), refusals);
}

export function mayStep(state: State, seat: Seat, from: Place, to: Place): boolean {
  const refusals: Refusal[] = [];
  checkStep(state, seat, from, to, refusals);
  return refusals.length === 0;
}

/** `first` is what the leader drops and takes before setting out. */
export function checkRoute(
  state: State,
  journey: Omit<Journey, 'followers'>,
  first: Hop,
  route: readonly Hop[],
  refusals: Refusal[],
): void {
  const { march, leader, escort, stepsLeft } = journey;
  if (route.length > stepsLeft)
    refusals.push({ rule: 'A3', reason: 'route too long', about: leader, have: stepsLeft, need: route.length });
  let load = checkExchange(state, leader, { escort, used: [...march.moved, ...escort] }, first, refusals);
  let from = first.to;
  for (const hop of route) {
    checkStep(state, march.seat, from, hop.to, refusals);
    load = checkExchange(state, leader, load, hop, refusals);
    from = hop.to;
  }
}

export function checkMarch(
  state: State,
  march: March,
  { squad, escort, from, route }: MoveOf<'march'>,
  refusals: Refusal[],
): void {
  const { seat, movesLeft, moved } = march;
  if (squad.count < 1 || route.length === 0) refusals.push({ rule: 'A3', reason: 'nothing' });
  if (squad.count > movesLeft)
    refusals.push({ rule: 'A3', reason: 'too few skulls', have: movesLeft, need: squad.count });
  const leaders = findSquad(freshPieces(state, seat, from, moved), squad);
  checkFound(state, seat, from, [squad], leaders, refusals);
  if (holdsEnemies(state, from, seat)) refusals.push({ rule: 'A3', reason: 'pinned', about: from });
  const [leader] = leaders;
  if (leader === undefined) return;
  const stepsLeft = Math.min(...leaders.map((each) => reachOf(state, each)));
  checkRoute(state, { march, leader, escort: [], stepsLeft }, { to: from, drop: [], take: escort }, route, refusals);
}

function oneStep(to: Place): Hop[] {
  return [{ to, drop: [], take: [] }];
}

export function marchMoves(state: State, march: March): MoveOf<'march'>[] {
  const { seat, moved, movesLeft } = march;
  const moves: MoveOf<'march'>[] = [];
  if (movesLeft < 1) return moves;
  const own = state.pieces.filter(
    (piece) => piece.owner === seat && !isTameHellhound(piece) && !includesPiece(moved, piece),
  );
  const likeness = Likeness.ofOptions(state);
  const layout = layoutOf(state);
  for (const leader of likeness.distinct(own)) {
    const from = leader.place;
    if (holdsEnemies(state, from, seat)) continue;
    const squad = { count: 1, who: describePiece(freshPieces(state, seat, from, moved), leader, true) };
    const legions = leader.kind === 'lieutenant' ? freshLegions(state, seat, from, moved) : [];
    for (const escort of selections(likeness, legions, capacityOf(state, leader)).map((some) =>
      squadsOf(legions, some),
    ))
      for (const to of layout.neighbours(from)) moves.push({ verb: 'march', squad, escort, from, route: oneStep(to) });
  }
  return moves;
}

/** Dropping a legion to take up its twin would only use up one more, so no such move is listed. */
export function continueMoves(state: State, { march, leader, escort }: Journey): MoveOf<'continue'>[] {
  const fresh = freshLegions(state, march.seat, leader.place, [...march.moved, ...escort]);
  const capacity = capacityOf(state, leader);
  const likeness = Likeness.ofOptions(state);
  const ways = layoutOf(state).neighbours(leader.place);
  const moves: MoveOf<'continue'>[] = [];
  for (const dropped of selections(likeness, escort, escort.length)) {
    const others = fresh.filter((legion) => !dropped.some((each) => likeness.alike(each, legion)));
    for (const taken of selections(likeness, others, capacity - escort.length + dropped.length)) {
      const [drop, take] = [squadsOf(escort, dropped), squadsOf(fresh, taken)];
      for (const to of ways) moves.push({ verb: 'continue', drop, take, route: oneStep(to) });
    }
    if (moves.length > MOST_SELECTIONS) break;
  }
  return moves;
}
