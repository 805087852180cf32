/** The names that no file has to declare. */
import { ANTEHELL, PENTAGRAM, playerRef, SLOT, type Curiosity, type State, type Value } from '../../engine/index.ts';
import { led, unled, type Words } from '../../text/phrases.ts';
import { listOf, type ValueType } from './types.ts';
import { byKey, type Word } from './word.ts';

/** A name that exists only in some code. */
export interface ScopedName extends Word {
  /** Null where it takes the next free one. */
  readonly slot: number | null;
  /** It follows "exists only". */
  readonly exists: string;
  readonly english: Words;
  readonly hint: string;
  /** It is looked up last, so that it takes the name of no card, tag or unit of a released file. */
  readonly yields?: boolean;
}

export const SCOPED = {
  you: {
    name: 'you',
    slot: SLOT.you,
    help: 'The player whose card, daemon, lieutenant, unit or section this is. `your` and `enemy` are seen from here.',
    exists: 'in Arcana cards, skills, sections, actions and units that players can own',
    english: led('you'),
    hint: 'name a player, as in `for p in players { … }`, or pass one to a `define`.',
  },
  caster: {
    name: 'caster',
    slot: SLOT.caster,
    help: 'The daemon that casts this spell, or takes this action.',
    rule: 'A5',
    exists: 'in action spells, combat spells and actions',
    english: led('the', 'caster'),
    hint: 'reactions and cards played right away need no daemon. Use `you`, or choose one of `your daemons`.',
  },
  self: {
    name: 'self',
    slot: SLOT.self,
    help: 'The daemon, lieutenant, unit or section whose ability this is.',
    exists: 'in skills, units and sections',
    english: led('it'),
    hint: 'write `this card` for the card, or `caster` for the daemon that casts it.',
  },
  place: {
    name: 'place',
    slot: SLOT.place,
    help: 'Where the phenomenon strikes: a section, a circle or Antehell.',
    rule: 'H3',
    exists: 'in a phenomenon',
    english: led('the', 'stricken place'),
    hint: 'name a place, such as `Limbo.A`, or choose one with `target spot: section`.',
  },
  here: {
    name: 'here',
    slot: SLOT.place,
    help: 'The place of the battle.',
    rule: 'C5',
    exists: "in combat spells, in a script's `if`, and where a battle, a round, `won` or `lost` is the event",
    english: led('the', 'battlefield'),
    hint: 'add `timing combat` to the card, or choose a place with `target spot: section`.',
  },
  spell: {
    name: 'spell',
    slot: SLOT.spell,
    help: 'The card that is being answered.',
    rule: 'A6',
    exists: 'in a reaction to a card, and where `cast` or `played` is the event',
    english: led('that', 'spell'),
    hint: 'add `timing reaction` to the card.',
  },
  cause: {
    name: 'cause',
    slot: SLOT.cause,
    help: 'Why the event happened, as in `cause == battle`.',
    exists: 'where the event is about a piece, a daemon or a section',
    english: led('the', 'cause'),
    hint: 'use it under a line such as `on destroyed x: legion`.',
  },
  culprit: {
    name: 'culprit',
    slot: null,
    help: 'The player whose spell, ability, march, influence, battle or other move caused the event. It is none for Hell cards, independents, Uriel, Lilith and the rules.',
    exists:
      'where the event is a change to a piece, a daemon or a section, or is `cast`, `played`, `discarded`, `favoured`, `disfavoured` or `lost`',
    english: led('the', 'player responsible'),
    hint: 'use it under a line such as `on destroyed x: legion`.',
    yields: true,
  },
  origin: {
    name: 'origin',
    slot: null,
    help: 'The place that the piece comes from.',
    exists: 'where `entered` or `fled` is the event',
    english: led('the', 'place that it left'),
    hint: 'use it under a line such as `on entered x: legion`.',
    yields: true,
  },
  destination: {
    name: 'destination',
    slot: null,
    help: 'The place that the piece enters, or is about to.',
    exists: 'where `entered` or `fled` is the event',
    english: led('the', 'place it enters'),
    hint: 'use it under a line such as `before entered x: legion`.',
    yields: true,
  },
  bearer: {
    name: 'bearer',
    slot: null,
    help: 'What this block is attached to.',
    exists: 'in an `attach` block',
    english: led('it'),
    hint: 'put this inside `attach to … { }`.',
  },
  lastTurn: {
    name: 'last_turn',
    slot: null,
    help: 'The number of the turn in which this block ends.',
    exists: 'in a block that lasts `for` some turns or phases, or until the start or end of `next turn`',
    english: led('its', 'last turn'),
    hint: 'put this inside `until end of next turn { }`.',
  },
  firstTurn: {
    name: 'first_turn',
    slot: null,
    help: 'The number of the turn in which this block comes into force.',
    exists: 'in a block that lasts `for next` turns or phases',
    english: led('its', 'first turn'),
    hint: 'put this inside `for next 3 turns { }`.',
    yields: true,
  },
  roundsLeft: {
    name: 'rounds_left',
    slot: null,
    help: 'How many rounds have yet to end before this block does.',
    exists: 'in a block that lasts `for` some rounds',
    english: led('the', 'number of rounds that are left'),
    hint: 'put this inside `for 2 rounds { }`.',
    yields: true,
  },
  all: {
    name: 'all',
    slot: null,
    help: 'As many as the one who gives them up has, as in `take all souls from foe`.',
    exists: 'in the amount of `take`, `transfer` and `may pay`',
    english: unled('all that there are'),
    hint: 'say whose they are, as in `transfer all souls from you to foe` or `cost you.souls`.',
    yields: true,
  },
  it: {
    name: 'it',
    slot: null,
    help: 'The item that is being tested or measured.',
    exists: 'after `where`, in the amount of a `modify`, and in the second part of `sum`, `highest` and `lowest`',
    english: led('it'),
    hint: 'give the thing a name, as in `for victim in legions { … }`.',
  },
  card: {
    name: 'this card',
    slot: SLOT.card,
    help: 'The card that this is written on. In a skill, unit or section it is the same as `self`.',
    exists: 'in cards',
    english: unled('this card'),
    hint: 'name the card in quotes.',
  },
} as const satisfies Record<string, ScopedName>;

export type ScopedKey = keyof typeof SCOPED;

/** A name that exists everywhere. */
export interface GlobalName extends Word {
  readonly type: ValueType;
  readonly english: string;
  readonly value: Value | ((state: State) => Value);
  /** What a game has to keep track of for it. Such a name is looked up last, like a scoped one that `yields`. */
  readonly curiosity?: Curiosity;
}

// prettier-ignore
export const GLOBAL_WORDS: readonly GlobalName[] = [
  { name: 'turn', type: 'number', english: 'the turn number', help: 'The number of this turn, from 1.', value: (state) => state.turn },
  { name: 'phase', type: 'phase', english: 'the phase', help: 'The phase under way, as in `phase == combat`.', value: (state) => state.phase },
  { name: 'round', type: 'number', english: 'the number of the round', help: "The number of the battle's round, from 1. It is 0 before the first, and outside a battle.", value: ({ battle }) => battle?.round ?? 0, curiosity: { rounds: Infinity, sides: false } },
  { name: 'attacker', type: 'player', english: 'the attacker', help: 'The player who attacks in the battle under way: the last to have invaded its place. It is none for independents, and outside a battle.', value: ({ battle }) => playerRef(battle?.attacker ?? null), curiosity: { rounds: 0, sides: true } },
  { name: 'defender', type: 'player', english: 'the defender', help: "The player whom the attacker fights. With no invader it is the section's controller, or else the first in rank order. It is none for independents, and outside a battle.", value: ({ battle }) => playerRef(battle?.defender ?? null), curiosity: { rounds: 0, sides: true } },
  { name: 'winner', type: 'player', english: 'the winner', help: 'The player who has won, or none.', rule: 'E4', value: (state) => playerRef(state.winner) },
  { name: 'permanents', type: listOf('card'), english: 'permanent', help: 'The permanent Hell cards in play, oldest first.', rule: 'H2', value: (state) => state.permanents },
  { name: 'eliminated_daemons', type: listOf('daemon'), english: 'eliminated daemon', help: 'The daemons that have been eliminated, which `recruit` can bring back.', value: (state) => state.eliminated.map(({ def }) => def) },
  { name: 'none', type: 'none', english: 'none', help: 'Nobody and nothing. Its properties are none, 0 or false, and an effect on it does nothing.', value: null },
  { name: 'true', type: 'truth', english: 'true', help: 'The truth that holds.', value: true },
  { name: 'false', type: 'truth', english: 'false', help: 'The truth that does not hold.', value: false },
  { name: 'Uriel', type: 'visitor', english: 'Uriel', help: 'The archangel, who destroys all in his path.', rule: 'M1', value: 'uriel' },
  { name: 'Lilith', type: 'visitor', english: 'Lilith', help: 'The wanderer, who comes as Virgin, Mother or Crone.', rule: 'M6', value: 'lilith' },
  { name: 'Antehell', type: 'place', english: 'Antehell', help: 'The place outside Limbo, which nobody controls.', rule: 'B2', value: ANTEHELL },
  { name: 'Pentagram', type: 'place', english: 'the Pentagram', help: 'The centre of the board, which no piece enters.', rule: 'B1', value: PENTAGRAM },
];

export const GLOBALS = byKey(GLOBAL_WORDS);
