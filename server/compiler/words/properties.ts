/** What can follow a dot. */
import { wordKey } from '../../../grammar/keys.ts';
import { findSpell } from '../../engine/cards/spells.ts';
import type { Place } from '../../engine/model/board.ts';
import type { DaemonDef, LieutenantDef } from '../../engine/model/content.ts';
import { livePiece } from '../../engine/model/pieces.ts';
import { findDaemon, isIsolated, playerAt } from '../../engine/model/players.ts';
import { SLOT, type Scope, type SpellDef } from '../../engine/model/program.ts';
import type { Daemon, Resource, Spell, State } from '../../engine/model/state.ts';
import { isA, playerRef, type Value } from '../../engine/model/values.ts';
import { bonusOf, capacityOf, daemonStat, diceOf, incomeOf } from '../../engine/stats.ts';
import { NOTHING, cardsInPlay, daemonOf, holds, ownerOf } from './readers.ts';
import { fits, isKindOf, itemType, listOf, type BaseType, type ValueType } from './types.ts';
import type { Word } from './word.ts';

export interface Property extends Word {
  readonly of: BaseType;
  readonly type: ValueType;
  /** `counted` is had in numbers ("2 Stars"), a `noun` is owned ("its owner"), and a `state` follows "is". */
  readonly english: readonly ['counted' | 'noun' | 'state', string];
  /** Undefined where the value has no such property, as none has not. */
  readonly read: (value: Value, scope: Scope) => Value | undefined;
}

type Read = Property['read'];
type Row = readonly [
  name: string,
  type: ValueType,
  english: Property['english'],
  help: string,
  read: Read,
  rule?: string,
];

/** The cost of each spell whose cost is a plain number. */
export const FIXED_COSTS = new WeakMap<SpellDef, number>();

const owner: Read = (value, { state }) => playerRef(ownerOf(state, value));

function resource(name: Resource): Read {
  return (value, { state }) => (isA('player', value) ? playerAt(state, value.seat)[name] : undefined);
}

function ofDaemon(read: (def: DaemonDef, scope: Scope) => Value): Read {
  return (value, scope) => (isA('daemon', value) ? read(value, scope) : undefined);
}

function onTrack(read: (daemon: Daemon) => boolean): Read {
  return ofDaemon((def, { state }) => {
    const daemon = findDaemon(state, def);
    return daemon !== null && read(daemon);
  });
}

function stat(name: 'skulls' | 'stars' | 'hearts'): Read {
  return ofDaemon((def, scope) => daemonStat(scope.state, def, name, scope.printed));
}

function lieutenantOf(value: Value): LieutenantDef | undefined {
  const def = isA('piece', value) ? value.def : value;
  return isA('lieutenant', def) ? def : undefined;
}

function ofSection(read: (section: Place, scope: Scope) => Value | undefined): Read {
  return (value, scope) => (isA('place', value) && value.circle !== null ? read(value, scope) : undefined);
}

function spellOf(state: State, value: Value): Spell | null {
  return isA('card', value) ? findSpell(state, value) : null;
}

function costOf(value: Value, scope: Scope): number | undefined {
  const def = isA('card', value) ? value.def : value;
  if (!isA('arcana', def)) return undefined;
  const spell = spellOf(scope.state, value);
  if (spell?.minor) return def.minor?.cost;
  const fixed = FIXED_COSTS.get(def.spell);
  // Inside another cost `printed` is set, so two costs that read each other come to an end.
  if (fixed !== undefined || spell === null || scope.printed) return fixed;
  return def.spell.cost({ state: scope.state, game: null, locals: [...spell.locals], printed: true });
}

function visitorOf(value: Value, state: State): { readonly place: Place | null } | null {
  if (value === 'uriel') return state.uriel;
  return value === 'lilith' ? state.lilith : null;
}

// prettier-ignore
const ROWS: Partial<Record<BaseType, readonly Row[]>> = {
  player: [
    ['souls', 'number', ['counted', 'soul'], 'The souls that the player has.', resource('souls'), 'G8'],
    ['favours', 'number', ['counted', 'Favour'], 'The Favours that the player has.', resource('favours'), 'G8'],
    ['disfavours', 'number', ['counted', 'Disfavour'], 'The Disfavours that the player has.', resource('disfavours'), 'G8'],
    ['hand', listOf('card'), ['noun', 'hand'], 'The Arcana cards in the hand, oldest first.',
      (value, { state }) => (isA('player', value) ? playerAt(state, value.seat).hand : undefined)],
    ['position', 'number', ['noun', 'position in rank order'], 'The position in rank order, where 1 is first.',
      (value, { state }) => (isA('player', value) ? state.rankOrder.indexOf(value.seat) + 1 : undefined), 'G4'],
  ],
  daemon: [
    ['owner', 'player', ['noun', 'owner'], 'The player whose daemon it is, or was.', owner],
    ['skulls', 'number', ['counted', 'Skull'], 'Its Skulls, with all that modifies them.', stat('skulls')],
    ['stars', 'number', ['counted', 'Star'], 'Its Stars, with all that modifies them.', stat('stars')],
    ['hearts', 'number', ['counted', 'Heart'], 'Its Hearts, with all that modifies them.', stat('hearts')],
    ['rank', 'number', ['noun', 'printed rank'], 'Its printed rank.', ofDaemon((def) => def.rank), 'G5'],
    ['position', 'number', ['noun', 'position on the Rank Track'], 'Where it stands on the Rank Track: 1 is first, and 0 is off it.',
      ofDaemon((def, { state }) => state.track.findIndex((daemon) => daemon.def.key === def.key) + 1), 'G5'],
    ['on_earth', 'truth', ['state', 'on Earth'], 'Whether it walks the Earth.', onTrack((daemon) => daemon.onEarth), 'G6'],
    ['in_hell', 'truth', ['state', 'in Hell'], 'Whether it is on the Rank Track and not on Earth.', onTrack((daemon) => !daemon.onEarth), 'G6'],
    ['able', 'truth', ['state', 'able'], 'Whether it is on the Rank Track and not incapacitated.', onTrack((daemon) => !daemon.incapacitated), 'G6'],
    ['incapacitated', 'truth', ['state', 'incapacitated'], 'Whether it is incapacitated.', onTrack((daemon) => daemon.incapacitated), 'G6'],
    ['eliminated', 'truth', ['state', 'eliminated'], 'Whether it has been eliminated.',
      ofDaemon((def, { state }) => findDaemon(state, def) === null && daemonOf(state, def) !== null)],
    ['tags', listOf('tag'), ['noun', 'tags'], 'Its tags, as in `female in caster.tags`.', ofDaemon((def) => def.tags)],
  ],
  piece: [
    ['owner', 'player', ['noun', 'owner'], 'Its player. An independent piece has none.', owner, 'G1'],
    ['place', 'place', ['noun', 'place'], 'Where it stands, or last stood.', (value) => (isA('piece', value) ? value.place : undefined)],
    ['in_play', 'truth', ['state', 'on the board'], 'Whether it is still on the board.',
      (value, { state }) => isA('piece', value) && livePiece(state, value) !== null],
  ],
  lieutenant: [
    ['bonus', 'number', ['noun', 'bonus'], 'What he adds to the attacks of his legions.', (value, scope) => (isA('piece', value) ? bonusOf(scope.state, value, scope.printed) : lieutenantOf(value)?.bonus), 'C7'],
    ['capacity', 'number', ['noun', 'capacity'], 'How many legions he can command or carry.',
      (value, scope) => (isA('piece', value) && value.kind === 'lieutenant' ? capacityOf(scope.state, value, scope.printed) : lieutenantOf(value)?.capacity), 'C4'],
    ['extra_pay', 'number', ['noun', 'extra pay'], 'The souls of extra pay on him.', (value) => (isA('piece', value) ? value.extraPay : undefined), 'U5'],
    ['tags', listOf('tag'), ['noun', 'tags'], 'His tags.', (value) => lieutenantOf(value)?.tags],
  ],
  hellhound: [
    ['dice', 'number', ['counted', 'attack die'], 'Its attack dice, with all that modifies them. Other units have them too.',
      (value, scope) => (isA('piece', value) ? diceOf(scope.state, value, scope.printed) : undefined), 'C7'],
  ],
  section: [
    ['controller', 'player', ['noun', 'controller'], 'The player who controls it, or none.', owner],
    ['circle', 'circle', ['noun', 'circle'], 'The circle that it lies in. Antehell has none.',
      (value) => (isA('place', value) ? value.circle : isA('circle', value) ? value : undefined), 'B1'],
    ['income', 'number', ['noun', 'income'], 'The souls that it yields, with all that modifies them, but before isolation.',
      ofSection((section, scope) => incomeOf(scope.state, section, scope.printed)), 'O1'],
    ['isolated', 'truth', ['state', 'isolated'], 'Whether its controller controls no section that touches it.',
      ofSection((section, { state }) => ownerOf(state, section) !== null && isIsolated(state, section)), 'B4'],
  ],
  area: [
    ['depth', 'number', ['noun', 'depth'], 'How deep it lies: Antehell is 0, Limbo 1 and Treachery 9.',
      (value) => ((isA('place', value) ? value.circle?.depth : isA('circle', value) ? value.depth : undefined) ?? -1) + 1, 'B1'],
  ],
  card: [
    ['owner', 'player', ['noun', 'owner'], 'The player who holds it or is playing it, or none.', owner],
    ['cost', 'number', ['noun', 'cost'], 'What its spell costs. A cost that varies is 0 until the card is played.', costOf],
    ['timing', 'timing', ['noun', 'timing'], 'When an Arcana card is played, as in `c.timing == combat`.', (value) => {
      const def = isA('card', value) ? value.def : value;
      return isA('arcana', def) ? def.timing : undefined;
    }],
    ['caster', 'daemon', ['noun', 'caster'], 'The daemon that is casting it, or none.', (value, { state }) => spellOf(state, value)?.locals[SLOT.caster], 'A5'],
    ['targets', listOf('thing'), ['noun', 'targets'], 'What it is being cast on.', (value, { state }) => {
      const spell = spellOf(state, value);
      return spell?.card.def.spell.targets.map(({ slot }) => spell.locals[slot] ?? null).filter((target) => target !== null);
    }, 'A5'],
    ['minor', 'truth', ['state', 'played as a minor spell'], 'Whether it is being played for its minor spell.', (value, { state }) => spellOf(state, value)?.minor],
    ['permanent', 'truth', ['state', 'a permanent'], 'Whether it is a Hell card with a permanent event.', (value) => {
      const def = isA('card', value) ? value.def : value;
      return isA('hell', def) && def.area !== null;
    }, 'H2'],
    ['in_play', 'truth', ['state', 'in play'], 'Whether it is a permanent in play, or stays in play for something that lasts.',
      (value, { state }) => holds(cardsInPlay(state), value)],
  ],
  die: [
    ['face', 'number', ['noun', 'result'], 'What it shows now.', (value) => (isA('die', value) ? value.face : undefined)],
    ['roller', 'player', ['noun', 'roller'], 'The player who rolled it, or none.', owner],
    ['purpose', 'purpose', ['noun', 'purpose'], 'What it was rolled for, as in `r.purpose == attack`.', (value) => (isA('die', value) ? value.purpose : undefined)],
  ],
  visitor: [
    ['in_play', 'truth', ['state', 'in play'], 'Whether Uriel or Lilith has been summoned and has not left.', (value, { state }) => visitorOf(value, state) !== null, 'M5'],
    ['place', 'place', ['noun', 'place'], 'Where Uriel or Lilith stands. On Earth or out of play, it is none.', (value, { state }) => visitorOf(value, state)?.place],
    ['on_earth', 'truth', ['state', 'on Earth'], 'Whether Uriel is still on Earth.', (value, { state }) => visitorOf(value, state)?.place === null, 'M1'],
    ['aspect', 'aspect', ['noun', 'aspect'], "Lilith's aspect: `Virgin`, `Mother` or `Crone`.", (value, { state }) => (value === 'lilith' ? state.lilith?.aspect : undefined), 'M7'],
  ],
};

export const PROPERTY_WORDS: readonly Property[] = Object.entries(ROWS).flatMap(([of, rows]) =>
  rows.map(([name, type, english, help, read, rule]) => ({
    name,
    of: of as BaseType,
    type,
    english,
    help,
    read,
    rule,
  })),
);

const BY_TYPE = new Map<BaseType, ReadonlyMap<string, Property>>();

/** By `wordKey`. A wider type has the properties of its narrower ones, since a piece may well be a lieutenant. */
export function propertiesOf(type: BaseType): ReadonlyMap<string, Property> {
  let found = BY_TYPE.get(type);
  if (found === undefined) {
    const own = type === 'creature' ? 'hellhound' : type;
    const words = PROPERTY_WORDS.filter(({ of }) => isKindOf(own, of) || (own !== 'number' && isKindOf(of, own)));
    found = new Map(words.toReversed().map((word) => [wordKey(word.name), word]));
    BY_TYPE.set(type, found);
  }
  return found;
}

/** What a property of none is. */
export function blankOf(type: ValueType): Value {
  if (type !== itemType(type)) return NOTHING;
  if (type === 'truth') return false;
  return fits(type, 'number') ? 0 : null;
}
