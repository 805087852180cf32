/** The values that cards and scenarios compute with. */
import Fraction from 'fraction.js';
import type { Circle, Place } from './board.ts';
import type { CardDef, DaemonDef, LieutenantDef, UnitDef } from './content.ts';
import type { Choice } from './moves.ts';

export type Seat = number;
export const MAX_PLAYERS: number = 6;

/** A seat, or NEUTRAL. */
export type Owner = number;
/** The owner of every independent piece. It sorts after all seats. */
export const NEUTRAL: Owner = MAX_PLAYERS;

export interface PlayerRef {
  readonly type: 'player';
  readonly seat: Seat;
}

const PLAYER_REFS: readonly PlayerRef[] = Array.from({ length: MAX_PLAYERS }, (_, seat) => ({ type: 'player', seat }));

/** The value that stands for a player. Independents have none. */
export function playerRef(owner: Owner | null): PlayerRef | null {
  return owner === null ? null : (PLAYER_REFS[owner] ?? null);
}

export const PIECE_KINDS = ['legion', 'hellhound', 'creature', 'lieutenant'] as const;
/** A creature is a unit of a kind that a designer has declared. */
export type PieceKind = (typeof PIECE_KINDS)[number];

/** A piece as it was when last seen. A change makes a new record with the same id. */
export interface Piece {
  readonly type: 'piece';
  readonly id: number;
  readonly kind: PieceKind;
  readonly owner: Owner;
  readonly place: Place;
  readonly def: LieutenantDef | UnitDef | null;
  /** A hellhound's or creature's attack dice. For a handler, those of its hellhound. */
  readonly dice: number;
  /** The id of its handler or hellhound, or 0. */
  readonly partner: number;
  readonly extraPay: number;
}

/** One physical copy of a card. */
export interface Card<Def extends CardDef = CardDef> {
  readonly type: 'card';
  readonly def: Def;
  /** Made by `copy`. It is in play like a card, but vanishes where a card would go to a hand or a pile. */
  readonly copied?: true;
}

/** A die that has just been rolled, and that cards may still change. */
export interface Die {
  readonly type: 'die';
  readonly face: number;
  readonly roller: Owner;
  readonly purpose: string;
}

/** What can bear an effect or hold counters. */
export type Thing = PlayerRef | DaemonDef | Piece | Place | Card;

/** Null is `none`. A whole number that a double holds exactly is always a `number`, and a word is in lower case. */
export type Value =
  | null
  | boolean
  | number
  | Fraction
  | string
  | Thing
  | Circle
  | CardDef
  | LieutenantDef
  | UnitDef
  | Die
  | readonly Value[];

export function isList(value: Value | Choice | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

export type Tagged = Extract<Value, { type: string }>;

/** Reading the tag is several times quicker than asking whether there is one, as values come in so many shapes. */
export function tagOf(data: unknown): unknown {
  return typeof data === 'object' && data !== null ? (data as { readonly type?: unknown }).type : undefined;
}

export function isTagged(value: Value | undefined): value is Tagged {
  return tagOf(value) !== undefined;
}

export function isA<Type extends Tagged['type']>(
  type: Type,
  value: Value | Choice | undefined,
): value is Extract<Tagged, { type: Type }> {
  return tagOf(value) === type;
}

function definitionOf(value: Tagged): Extract<Tagged, { key: string }> | null {
  switch (value.type) {
    case 'piece':
    case 'card':
      return value.def;
    case 'place':
    case 'player':
    case 'circle':
    case 'die':
      return null;
    default:
      return value;
  }
}

/** A piece or a card also equals the definition that it is a copy of. */
export function sameValue(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (isList(left)) {
    return (
      isList(right) && left.length === right.length && left.every((item, at) => sameValue(item, right[at] ?? null))
    );
  }
  if (!isTagged(left)) return left instanceof Fraction && right instanceof Fraction && left.equals(right);
  if (!isTagged(right)) return false;
  if (left.type === 'piece' && right.type === 'piece') return left.id === right.id;
  if (left.type === 'card' && right.type === 'card') return false;
  const one = definitionOf(left);
  const other = one && definitionOf(right);
  return one !== null && other !== null && one.type === other.type && one.key === other.key;
}
