/** How properties get at a position. */
import { commandersOf } from '../../engine/effects.ts';
import {
  compass,
  daemonStat,
  findDaemon,
  findSpell,
  isA,
  livePiece,
  NO_EFFECTS,
  piecesAt,
  pieceWithId,
  playerAt,
  playerRef,
  type ArcanaDef,
  type Daemon,
  type DaemonDef,
  type HellDef,
  type LieutenantDef,
  type PieceKind,
  type Place,
  type Resource,
  type Scope,
  type Spell,
  type SpellDef,
  type State,
  type Value,
} from '../../engine/index.ts';
import { ownerOf } from './readers.ts';

/** Undefined where the value has no such property, as none has not. */
export type Read = (value: Value, scope: Scope) => Value | undefined;

/** The cost of each spell whose cost is a plain number. */
export const FIXED_COSTS = new WeakMap<SpellDef, number>();

export const owner: Read = (value, { state }) => playerRef(ownerOf(state, value));

export function resource(name: Resource): Read {
  return (value, { state }) => (isA('player', value) ? playerAt(state, value.seat)[name] : undefined);
}

export function ofDaemon(read: (def: DaemonDef, scope: Scope) => Value): Read {
  return (value, scope) => (isA('daemon', value) ? read(value, scope) : undefined);
}

export function onTrack(read: (daemon: Daemon, state: State) => boolean): Read {
  return ofDaemon((def, { state }) => {
    const daemon = findDaemon(state, def);
    return daemon !== null && read(daemon, state);
  });
}

export function stat(name: 'skulls' | 'stars' | 'hearts'): Read {
  return ofDaemon((def, scope) => daemonStat(scope.state, def, name, scope.printed));
}

export function lieutenantOf(value: Value): LieutenantDef | undefined {
  const def = isA('piece', value) ? value.def : value;
  return isA('lieutenant', def) ? def : undefined;
}

export function ofSection(read: (section: Place, scope: Scope) => Value | undefined): Read {
  return (value, scope) => (isA('place', value) && value.circle !== null ? read(value, scope) : undefined);
}

export function spellOf(state: State, value: Value): Spell | null {
  return isA('card', value) ? findSpell(state, value) : null;
}

export function costOf(value: Value, scope: Scope): number | undefined {
  const def = isA('card', value) ? value.def : value;
  if (!isA('arcana', def)) return undefined;
  const spell = spellOf(scope.state, value);
  if (spell?.minor) return def.minor?.cost;
  const fixed = FIXED_COSTS.get(def.spell);
  // Inside another cost `printed` is set, so two costs that read each other come to an end.
  if (fixed !== undefined || spell === null || scope.printed) return fixed;
  return def.spell.cost({ state: scope.state, game: null, locals: [...spell.locals], printed: true });
}

export function visitorOf(value: Value, state: State): { readonly place: Place | null } | null {
  if (value === 'uriel') return state.uriel;
  return value === 'lilith' ? state.lilith : null;
}

export function seatedAt(offset: 1 | -1): Read {
  return (value, { state: { players } }) =>
    isA('player', value) ? playerRef((value.seat + offset + players.length) % players.length) : undefined;
}

/** `face` is that of the compass (B3). */
export function towards(face: number): Read {
  return ofSection((section) => compass(section)[face - 1]);
}

export function partner(kind: PieceKind): Read {
  return (value, { state }) =>
    isA('piece', value) && value.kind === kind && value.partner !== 0 ? pieceWithId(state, value.partner) : undefined;
}

/** Inside a `modify` of a bonus or a capacity, this sees them as printed, or the question would have no end. */
export const commander: Read = (value, { state, printed }) => {
  const legion = isA('piece', value) ? livePiece(state, value) : null;
  const seen = printed ? { ...state, effects: NO_EFFECTS } : state;
  return legion && commandersOf(seen, piecesAt(state, legion.place, legion.owner)).get(legion);
};

export function ofArcana(read: (def: ArcanaDef) => Value | undefined): Read {
  return (value) => {
    const def = isA('card', value) ? value.def : value;
    return isA('arcana', def) ? read(def) : undefined;
  };
}

export function ofHellCard(read: (def: HellDef) => Value): Read {
  return (value) => {
    const def = isA('card', value) ? value.def : value;
    return isA('hell', def) ? read(def) : undefined;
  };
}
