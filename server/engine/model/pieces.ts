/** Finding and ordering pieces. */
import type { Place } from './board.ts';
import type { LieutenantDef } from './content.ts';
import type { Side, State } from './state.ts';
import { NEUTRAL, PIECE_KINDS, type Owner, type Piece } from './values.ts';

export function isUnit(piece: Piece): boolean {
  return piece.kind !== 'lieutenant';
}

export function isHandler(piece: Piece): boolean {
  return piece.kind === 'legion' && piece.partner !== 0;
}

/** G9: a declared unit of a kind that players can own. */
export function isOwnable({ def }: Pick<Piece, 'def'>): boolean {
  return def?.type === 'unit' && def.ownable;
}

/** It has a handler. A player's hellhound that a card has unleashed (U7) has none. */
export function isTameHellhound(piece: Piece): boolean {
  return piece.kind === 'hellhound' && piece.partner !== 0;
}

/** The rules' order of pieces. Zero for two that cannot be told apart. */
export function comparePieces(one: Piece, other: Piece): number {
  if (one.place !== other.place) return one.place.index - other.place.index;
  if (one.owner !== other.owner) return one.owner - other.owner;
  if (one.kind !== other.kind) return PIECE_KINDS.indexOf(one.kind) - PIECE_KINDS.indexOf(other.kind);
  if (one.def !== null && other.def !== null && one.def.key !== other.def.key)
    return one.def.key < other.def.key ? -1 : 1;
  return one.dice - other.dice;
}

export function pieceWithId(state: State, id: number): Piece | null {
  for (const piece of state.pieces) if (piece.id === id) return piece;
  return null;
}

/** The piece as it is now, or null once it is gone. */
export function livePiece(state: State, piece: Piece): Piece | null {
  // Most have not changed since they were seen.
  return state.pieces.includes(piece) ? piece : pieceWithId(state, piece.id);
}

export function livePieces(state: State, pieces: readonly Piece[]): Piece[] {
  const live: Piece[] = [];
  for (const piece of pieces) {
    const now = livePiece(state, piece);
    if (now !== null) live.push(now);
  }
  return live;
}

export function includesPiece(pieces: readonly Piece[], { id }: Piece): boolean {
  return pieces.some((piece) => piece.id === id);
}

/** The index of the first piece at this place or after it. */
export function firstIndexAt({ pieces }: State, placeIndex: number): number {
  let low = 0;
  let high = pieces.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((pieces[middle]?.place.index ?? placeIndex) < placeIndex) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function piecesAt(state: State, place: Place, owner?: Owner): Piece[] {
  const found: Piece[] = [];
  for (let at = firstIndexAt(state, place.index); ; at++) {
    const piece = state.pieces[at];
    if (piece?.place !== place) return found;
    if (owner === undefined || piece.owner === owner) found.push(piece);
  }
}

export function findLieutenant(state: State, def: LieutenantDef): Piece | null {
  return state.pieces.find((piece) => piece.kind === 'lieutenant' && piece.def?.key === def.key) ?? null;
}

export function sideOf(piece: Piece): Side {
  return piece.owner === NEUTRAL ? piece : piece.owner;
}

/** G1: neutral pieces are one side, as is each kind of declared unit. Each wild hellhound is a side of its own. */
export function isOnSide(piece: Piece, side: Side): boolean {
  if (typeof side === 'number') return piece.owner === side;
  if (piece.owner !== NEUTRAL) return false;
  if (piece.kind === 'hellhound' || side.kind === 'hellhound') return piece.id === side.id;
  if (piece.kind === 'creature' || side.kind === 'creature')
    return piece.kind === side.kind && piece.def?.key === side.def?.key;
  return true;
}

function enemiesAt(state: State, place: Place, side: Side): Piece[] {
  return piecesAt(state, place).filter((piece) => !isOnSide(piece, side));
}

export function holdsEnemies(state: State, place: Place, side: Side): boolean {
  for (let at = firstIndexAt(state, place.index); ; at++) {
    const piece = state.pieces[at];
    if (piece?.place !== place) return false;
    if (!isOnSide(piece, side)) return true;
  }
}

/** The pieces as they are now, with each one's handler or hellhound, which goes where it goes (U3). */
export function withPartners(state: State, pieces: readonly Piece[]): Piece[] {
  const party = livePieces(state, pieces);
  for (const { partner } of party) {
    const other = partner === 0 ? null : pieceWithId(state, partner);
    if (other !== null && !includesPiece(party, other)) party.push(other);
  }
  return party;
}

/** F1: a lieutenant whose side has no unit in his place. */
export function isLone(state: State, piece: Piece): boolean {
  if (piece.kind !== 'lieutenant') return false;
  return !piecesAt(state, piece.place).some((other) => isUnit(other) && isOnSide(other, sideOf(piece)));
}

export function isAmongEnemyUnits(state: State, piece: Piece): boolean {
  const side = sideOf(piece);
  return holdsEnemies(state, piece.place, side) && enemiesAt(state, piece.place, side).some(isUnit);
}
