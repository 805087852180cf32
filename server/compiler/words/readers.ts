/** Safe ways into any value. What does not apply gives none or nothing, so that no card can break the engine. */
import {
  controllerOf,
  findDaemon,
  findSpell,
  holderOf,
  isA,
  isList,
  isTagged,
  livePiece,
  NEUTRAL,
  PENTAGRAM,
  sameValue,
  sectionsOf,
} from '../../engine/index.ts';
import type { Card, Daemon, DaemonDef, Place, Seat, State, Thing, Value } from '../../engine/index.ts';

export const NOTHING: readonly never[] = [];

/** A list as it is, one value as a list of one, and none as the empty list. */
export function itemsOf(value: Value | undefined): readonly Value[] {
  if (isList(value)) return value;
  return value === null || value === undefined ? NOTHING : [value];
}

/** A lieutenant who is out of play is still known by name, but counts as none. */
export function isNone(value: Value): boolean {
  return value === null || isA('lieutenant', value);
}

/** A piece as it is now, or as it was last seen. */
export function freshest(state: State, value: Value): Value {
  return isA('piece', value) ? (livePiece(state, value) ?? value) : value;
}

export function isGone(state: State, value: Value): boolean {
  return isNone(value) || (isA('piece', value) && livePiece(state, value) === null);
}

export function daemonOf(state: State, def: DaemonDef): Daemon | null {
  return findDaemon(state, def) ?? state.eliminated.find((daemon) => daemon.def.key === def.key) ?? null;
}

export function seatOf(value: Value | undefined): Seat | null {
  return isA('player', value) ? value.seat : null;
}

export function ownerOf(state: State, value: Value): Seat | null {
  if (!isTagged(value)) return null;
  switch (value.type) {
    case 'piece':
      return value.owner === NEUTRAL ? null : value.owner;
    case 'place':
      return value.circle === null ? null : controllerOf(state, value);
    case 'player':
      return value.seat;
    case 'daemon':
      return daemonOf(state, value)?.owner ?? null;
    case 'card':
      return findSpell(state, value)?.seat ?? holderOf(state, value);
    case 'die':
      return value.roller === NEUTRAL ? null : value.roller;
    default:
      return null;
  }
}

/** Whether a place is, or lies in, a place, a circle or any of a list of them. */
export function liesIn(place: Place, area: Value): boolean {
  if (place === area) return true;
  if (isList(area)) return area.some((each) => liesIn(place, each));
  return area !== null && place.circle === area;
}

/** The places where pieces can stand in a place, a circle or a list of them. */
export function placesIn(area: Value): readonly Place[] {
  if (isA('place', area)) return area === PENTAGRAM ? NOTHING : [area];
  if (isA('circle', area)) return sectionsOf(area);
  return isList(area) ? [...new Set(area.flatMap(placesIn))] : NOTHING;
}

export function cardsInPlay(state: State): readonly Card[] {
  return [...state.permanents, ...state.lingering];
}

/** A card's title stands for a copy of it: one in play, or else one in the discards or in a deck. */
export function cardOf(state: State, value: Value): Card | null {
  if (isA('card', value)) return value;
  if (isA('variant', value)) return state.table.variants.find((card) => sameValue(card, value)) ?? null;
  if (!isA('arcana', value) && !isA('hell', value)) return null;
  const { discards, top, bag, bottom } = value.type === 'arcana' ? state.arcanaDeck : state.hellDeck;
  return [...cardsInPlay(state), ...discards, ...top, ...bag, ...bottom].find((card) => sameValue(card, value)) ?? null;
}

/** What can hold counters or bear an effect, among these values. */
export function thingsIn(state: State, value: Value): readonly Thing[] {
  return itemsOf(value).flatMap((item): readonly Thing[] => {
    if (isA('player', item) || isA('daemon', item) || isA('card', item)) return [item];
    if (isA('piece', item)) return [livePiece(state, item)].filter((piece) => piece !== null);
    if (isA('place', item) || isA('circle', item)) return placesIn(item);
    return [...cardsInPlay(state), ...state.table.variants].filter((card) => sameValue(card, item));
  });
}

export function holds(list: readonly Value[], value: Value): boolean {
  return list.some((item) => sameValue(item, value));
}
