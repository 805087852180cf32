/** What can follow a dot. */
import { wordKey } from '../../../grammar/keys.ts';
import { bonusOf, diceOf, ownUpkeepOf } from '../../engine/effects.ts';
import {
  capacityOf,
  findDaemon,
  incomeOf,
  isA,
  isIsolated,
  livePiece,
  playerAt,
  SECTIONS,
  SLOT,
} from '../../engine/index.ts';
import type { Value } from '../../engine/index.ts';
import {
  commander,
  costOf,
  lieutenantOf,
  ofArcana,
  ofDaemon,
  ofHellCard,
  ofSection,
  onTrack,
  owner,
  partner,
  resource,
  seatedAt,
  spellOf,
  stat,
  towards,
  visitorOf,
} from './property-readers.ts';
import type { Read } from './property-readers.ts';
import { NOTHING, cardsInPlay, daemonOf, holds, ownerOf } from './readers.ts';
import { fits, isKindOf, itemType, listOf, type BaseType, type ValueType } from './types.ts';
import type { Word } from './word.ts';

export interface Property extends Word {
  readonly of: BaseType;
  readonly type: ValueType;
  /** `counted` is had in numbers ("2 Stars"), a `noun` is owned ("its owner"), and the rest follow "is". */
  readonly english: readonly ['counted' | 'noun' | 'adjective' | 'place' | 'state', string];
  readonly read: Read;
}

type Row = readonly [
  name: string,
  type: ValueType,
  english: Property['english'],
  help: string,
  read: Read,
  rule?: string,
];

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
    ['left', 'player', ['noun', 'left-hand neighbour'], 'The player in the next seat. After the last comes the first.', seatedAt(1)],
    ['right', 'player', ['noun', 'right-hand neighbour'], 'The player in the seat before.', seatedAt(-1)],
    ['victories', listOf('place'), ['noun', 'victories this turn'], 'Where the player has won a battle this turn, after a full round.',
      (value, { state }) => (isA('player', value) ? playerAt(state, value.seat).victories : undefined), 'P1'],
  ],
  daemon: [
    ['owner', 'player', ['noun', 'owner'], 'The player whose daemon it is, or was.', owner],
    ['skulls', 'number', ['counted', 'Skull'], 'Its Skulls, with all that modifies them.', stat('skulls')],
    ['stars', 'number', ['counted', 'Star'], 'Its Stars, with all that modifies them.', stat('stars')],
    ['hearts', 'number', ['counted', 'Heart'], 'Its Hearts, with all that modifies them.', stat('hearts')],
    ['rank', 'number', ['noun', 'printed rank'], 'Its printed rank.', ofDaemon((def) => def.rank), 'G5'],
    ['position', 'number', ['noun', 'position on the Rank Track'], 'Where it stands on the Rank Track: 1 is first, and 0 is off it.',
      ofDaemon((def, { state }) => state.track.findIndex((daemon) => daemon.def.key === def.key) + 1), 'G5'],
    ['on_earth', 'truth', ['place', 'on Earth'], 'Whether it walks the Earth.', onTrack((daemon) => daemon.onEarth), 'G6'],
    ['in_hell', 'truth', ['place', 'in Hell'], 'Whether it is on the Rank Track and not on Earth.', onTrack((daemon) => !daemon.onEarth), 'G6'],
    ['able', 'truth', ['adjective', 'able'], 'Whether it is on the Rank Track and not incapacitated.', onTrack((daemon) => !daemon.incapacitated), 'G6'],
    ['incapacitated', 'truth', ['adjective', 'incapacitated'], 'Whether it is incapacitated.', onTrack((daemon) => daemon.incapacitated), 'G6'],
    ['acted', 'truth', ['state', 'done with its action'], 'Whether it has had or begun its action in the Action Phase that is under way.',
      onTrack((daemon, state) => daemon.spent && state.phase === 'action'), 'A1'],
    ['in_battle', 'truth', ['place', 'in this battle'], 'Whether it has joined the battle that is under way.',
      ofDaemon((def, { state }) => state.battle?.champions.some(({ daemon }) => daemon.key === def.key) === true), 'C3'],
    ['eliminated', 'truth', ['adjective', 'eliminated'], 'Whether it has been eliminated.',
      ofDaemon((def, { state }) => findDaemon(state, def) === null && daemonOf(state, def) !== null)],
    ['tags', listOf('tag'), ['noun', 'tags'], 'Its tags, as in `female in caster.tags`.', ofDaemon((def) => def.tags)],
  ],
  piece: [
    ['owner', 'player', ['noun', 'owner'], 'Its player. An independent piece has none.', owner, 'G1'],
    ['place', 'place', ['noun', 'place'], 'Where it stands, or last stood.', (value) => (isA('piece', value) ? value.place : undefined)],
    ['in_play', 'truth', ['place', 'on the board'], 'Whether it is still on the board.',
      (value, { state }) => isA('piece', value) && livePiece(state, value) !== null],
    ['upkeep', 'number', ['noun', 'upkeep'], 'The souls that it is paid each turn, with all that modifies them. A handler and its hellhound each have their own.',
      (value, scope) => (isA('piece', value) ? ownUpkeepOf(scope.state, value, scope.printed) : undefined), 'O3'],
  ],
  legion: [
    ['commander', 'lieutenant', ['noun', 'commander'], 'The lieutenant who commands it, or none.', commander, 'C4'],
    ['hellhound', 'hellhound', ['noun', 'hellhound'], 'The hellhound that it handles, or none.', partner('legion'), 'U3'],
  ],
  lieutenant: [
    ['bonus', 'number', ['noun', 'bonus'], 'What he adds to the attacks of his legions.', (value, scope) => (isA('piece', value) ? bonusOf(scope.state, value, scope.printed) : lieutenantOf(value)?.bonus), 'C7'],
    ['capacity', 'number', ['noun', 'capacity'], 'How many legions he can command or carry.',
      (value, scope) => (isA('piece', value) && value.kind === 'lieutenant' ? capacityOf(scope.state, value, scope.printed) : lieutenantOf(value)?.capacity), 'C4'],
    ['extra_pay', 'number', ['noun', 'extra pay'], 'The souls of extra pay on him.', (value) => (isA('piece', value) ? value.extraPay : undefined), 'U5'],
    ['tags', listOf('tag'), ['noun', 'tags'], 'His tags.', (value) => lieutenantOf(value)?.tags],
  ],
  unit: [
    ['dice', 'number', ['counted', 'attack die'], 'Its attack dice, with all that modifies them. A legion has 1, and a handler none.',
      (value, scope) => (isA('piece', value) ? diceOf(scope.state, value, scope.printed) : undefined), 'C7'],
  ],
  hellhound: [
    ['handler', 'legion', ['noun', 'handler'], 'The legion that has tamed it, or none.', partner('hellhound'), 'U3'],
  ],
  section: [
    ['controller', 'player', ['noun', 'controller'], 'The player who controls it, or none.', owner],
    ['circle', 'circle', ['noun', 'circle'], 'The circle that it lies in. Antehell has none.',
      (value) => (isA('place', value) ? value.circle : isA('circle', value) ? value : undefined), 'B1'],
    ['income', 'number', ['noun', 'income'], 'The souls that it yields, with all that modifies them, but before isolation.',
      ofSection((section, scope) => incomeOf(scope.state, section, scope.printed)), 'O1'],
    ['isolated', 'truth', ['adjective', 'isolated'], 'Whether its controller controls no section that touches it.',
      ofSection((section, { state }) => ownerOf(state, section) !== null && isIsolated(state, section)), 'B4'],
    ['spoke', listOf('section'), ['noun', 'spoke'], 'The nine sections with its letter, outermost first.',
      ofSection((section) => SECTIONS.filter(({ spoke }) => spoke === section.spoke)), 'B1'],
    ['inward', 'place', ['noun', 'inward neighbour'], 'The next place inward. From Treachery it is the Pentagram.', towards(1), 'B3'],
    ['clockwise', 'section', ['noun', 'clockwise neighbour'], 'The next section clockwise.', towards(2), 'B3'],
    ['outward', 'place', ['noun', 'outward neighbour'], 'The next place outward. From Limbo it is Antehell.', towards(3), 'B3'],
    ['anticlockwise', 'section', ['noun', 'anticlockwise neighbour'], 'The next section anticlockwise.', towards(4), 'B3'],
  ],
  area: [
    ['depth', 'number', ['noun', 'depth'], 'How deep it lies: Antehell is 0, Limbo 1 and Treachery 9.',
      (value) => ((isA('place', value) ? value.circle?.depth : isA('circle', value) ? value.depth : undefined) ?? -1) + 1, 'B1'],
  ],
  card: [
    ['owner', 'player', ['noun', 'owner'], 'The player who holds it or is playing it, or none.', owner],
    ['cost', 'number', ['noun', 'cost'], 'What its spell costs. A cost that varies is 0 until the card is played.', costOf],
    ['timing', 'timing', ['noun', 'timing'], 'When an Arcana card is played, as in `c.timing == combat`.', ofArcana((def) => def.timing)],
    ['minor_spell', 'minor', ['noun', 'minor spell'], "An Arcana card's minor spell: `pass`, `walk`, `recruit` or none.", ofArcana((def) => def.minor?.kind)],
    ['caster', 'daemon', ['noun', 'caster'], 'The daemon that is casting it, or none.', (value, { state }) => spellOf(state, value)?.locals[SLOT.caster], 'A5'],
    ['targets', listOf('thing'), ['noun', 'targets'], 'What it is being cast on.', (value, { state }) => {
      const spell = spellOf(state, value);
      return spell?.card.def.spell.targets.map(({ slot }) => spell.locals[slot] ?? null).filter((target) => target !== null);
    }, 'A5'],
    ['minor', 'truth', ['state', 'played as a minor spell'], 'Whether it is being played for its minor spell.', (value, { state }) => spellOf(state, value)?.minor],
    ['permanent', 'truth', ['state', 'a permanent'], 'Whether it is a Hell card with a permanent event.', ofHellCard((def) => def.area !== null), 'H2'],
    ['area', 'realm', ['noun', 'area'], "A permanent's area: `heaven`, `earth` or `hell`.", ofHellCard((def) => def.area), 'H2'],
    ['place', 'area', ['noun', 'place'], 'The place that is printed on a Hell card.', ofHellCard((def) => def.place), 'H3'],
    ['in_play', 'truth', ['place', 'in play'], 'Whether it is a permanent in play, or stays in play for something that lasts.',
      (value, { state }) => holds([...cardsInPlay(state), ...state.table.variants], value)],
  ],
  die: [
    ['face', 'number', ['noun', 'result'], 'What it shows now.', (value) => (isA('die', value) ? value.face : undefined)],
    ['roller', 'player', ['noun', 'roller'], 'The player who rolled it, or none.', owner],
    ['purpose', 'purpose', ['noun', 'purpose'], 'What it was rolled for, as in `r.purpose == attack`.', (value) => (isA('die', value) ? value.purpose : undefined)],
  ],
  visitor: [
    ['in_play', 'truth', ['place', 'in play'], 'Whether Uriel or Lilith has been summoned and has not left.', (value, { state }) => visitorOf(value, state) !== null, 'M5'],
    ['place', 'place', ['noun', 'place'], 'Where Uriel or Lilith stands. On Earth or out of play, it is none.', (value, { state }) => visitorOf(value, state)?.place],
    ['on_earth', 'truth', ['place', 'on Earth'], 'Whether Uriel is still on Earth.', (value, { state }) => visitorOf(value, state)?.place === null, 'M1'],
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
    const words = PROPERTY_WORDS.filter(({ of }) => isKindOf(type, of) || (type !== 'number' && isKindOf(of, type)));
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
