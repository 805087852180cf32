/** The small sets of words that some line or comparison chooses among. */
import { AREAS, ASPECTS, PHASES } from '../../engine/index.ts';
import type { Area, Cause, MinorSpell, Purpose, Resource, Timing, Verb } from '../../engine/index.ts';
import { capital } from '../../text/english.ts';
import type { BaseType } from './types.ts';
import { byKey, type Word } from './word.ts';

export interface ChoiceWord<Meaning = string> extends Word {
  readonly value: Meaning;
  readonly english: string;
}

/** Each entry gives a word's English, and then its help. */
function words<Meaning extends string>(
  entries: Partial<Record<Meaning, readonly [english: string, help: string, rule?: string]>>,
): ChoiceWord<Meaning>[] {
  const rows = Object.entries(entries) as [Meaning, readonly [string, string, string?]][];
  return rows.map(([value, [english, help, rule]]) => ({ name: value.replace(' ', '_'), value, english, help, rule }));
}

export const CAUSE_WORDS = words<Cause>({
  spell: ['by a spell', 'The spell of an Arcana card.', 'A5'],
  event: ['by an event', 'The event of a Hell card.', 'H2'],
  phenomenon: ['by a phenomenon', 'The phenomenon of a Hell card.', 'H3'],
  ability: ['by an ability', 'A skill, or the ability of a section or unit.'],
  battle: ['in battle', 'A battle.', 'C8'],
  influence: ['by influence', 'A daemon that disbands, converts or neutralizes.', 'A7'],
  march: ['on a march', 'A march.', 'A3'],
  flight: ['in flight', 'Flight, or the failure of it.', 'F1'],
  roaming: ['while roaming', 'A random move.', 'M9'],
  uriel: ['by Uriel', 'Uriel.', 'M3'],
  lilith: ['by Lilith', 'Lilith.', 'M7'],
  taming: ['by taming', 'An attempt to tame a hellhound.', 'U3'],
  summoning: ['by summoning', 'Raising a legion, or recruiting a lieutenant.', 'U1'],
  desertion: ['by desertion', 'Going unpaid.', 'O4'],
  atonement: ['by atonement', 'Atonement.', 'A8'],
  petition: ['by petition', 'A petition.', 'P1'],
  walk: ['by Walking the Earth', 'The action of going to Earth.', 'A4'],
  conspiracy: ['by conspiracy', 'The action of conspiring.', 'A9'],
  'evil deeds': ['by Evil Deeds', 'The action of doing Evil Deeds.', 'A10'],
  rules: ['by the rules', 'Any other rule.'],
});

export const PROTECTION_WORDS = words<Cause>({
  spell: ['spells', 'The spells of Arcana cards.'],
  event: ['events', 'The events of Hell cards.'],
  phenomenon: ['phenomena', 'The phenomena of Hell cards.'],
  ability: ['abilities', 'Skills, and the abilities of sections and units.'],
  influence: ['influence', 'Being disbanded, converted or neutralized.', 'A7'],
  march: ['marches', 'No piece marches into the place, but those of its controller.', 'A3'],
  battle: ['battles', 'No battle is fought in the place. A protected piece fights, but is never destroyed.', 'C1'],
  uriel: ['Uriel', 'What Uriel does to pieces and daemons.', 'M3'],
  lilith: ['Lilith', 'What Lilith does to pieces.', 'M7'],
});

export const PURPOSE_WORDS = words<Purpose>({
  card: ['for a card', 'A die that a card or a skill asks for.'],
  attack: ['to attack', 'An attack.', 'C7'],
  save: ['to save', 'A save.', 'C8'],
  flight: ['to flee', 'Flight.', 'F2'],
  influence: ['for influence', 'Influence.', 'A7'],
  atonement: ['for atonement', 'Atonement.', 'A8'],
  disfavour: ['for a Disfavour Roll', 'A Disfavour Roll.', 'G3'],
  'evil deeds': ['for Evil Deeds', 'Evil Deeds.', 'A10'],
  income: ['for income', 'The souls of a daemon on Earth.', 'O2'],
  recruiting: ['to recruit', 'The box of a new lieutenant.', 'U2'],
  taming: ['to tame', 'Taming.', 'U3'],
  recovery: ['to recover', 'Recovery.', 'E3'],
  roaming: ['for a random move', 'A random move.', 'B3'],
  uriel: ['for Uriel', "Uriel's moves and judgements.", 'M3'],
  lilith: ['for Lilith', "Lilith's suitors, aspect and moves.", 'M6'],
});

export const BAN_WORDS = words<Verb>({
  raise: ['raise legions or other units', 'Raising a legion, or a unit that has a `cost`.', 'U1'],
  recruit: ['recruit lieutenants', 'Recruiting a lieutenant.', 'U2'],
  tame: ['tame hellhounds', 'Taming a hellhound.', 'U3'],
  buy: ['buy cards', 'Buying an Arcana card.', 'U4'],
  pay: ['give extra pay', 'Giving extra pay.', 'U5'],
  hire: ['hire deserters', 'Hiring a deserter.', 'O4'],
  pass: ['play Pass', 'The minor spell Pass. Pass for Good is always allowed.', 'A2'],
  walk: ['Walk the Earth', 'Walking the Earth.', 'A4'],
  cast: ['cast spells', 'Casting a spell.', 'A5'],
  use: ['use special actions', 'Using an action that a card grants.'],
  atone: ['atone', 'Atonement.', 'A8'],
  conspire: ['conspire', 'Conspiracy.', 'A9'],
  do: ['do Evil Deeds', 'Evil Deeds.', 'A10'],
  march: ['march', 'Marching.', 'A3'],
  disband: ['disband pieces', 'Disbanding.', 'A7'],
  convert: ['convert pieces', 'Converting.', 'A7'],
  neutralize: ['neutralize pieces', 'Neutralizing.', 'A7'],
  counter: ['play reactions', 'Playing a Counter or another reaction.', 'A6'],
  flee: ['flee', 'Fleeing.', 'F1'],
  court: ['court Lilith', 'Courting Lilith.', 'M6'],
  join: ['join battles', 'Joining a battle.', 'C3'],
  petition: ['petition', 'Petitioning for a section.', 'P1'],
  redeem: ['redeem Disfavours', 'Paying Favours to discard Disfavours.', 'E2'],
});

/** What a move can be forbidden for, besides a player, where that is not just a daemon. */
const BAN_SUBJECTS: Partial<Record<Verb, readonly BaseType[]>> = {
  raise: ['area'],
  recruit: ['area'],
  tame: ['piece'],
  buy: [],
  pay: ['piece'],
  hire: [],
  march: ['daemon', 'piece', 'area'],
  counter: [],
  flee: ['piece'],
  join: ['daemon', 'area'],
  petition: ['area'],
  redeem: [],
};

/** A ban on a player holds for that player's daemons and pieces, and one on a place for moves into it. */
export function banSubjects(verb: Verb): readonly [BaseType, ...BaseType[]] {
  return ['player', ...(BAN_SUBJECTS[verb] ?? ['daemon'])];
}

export const TIMING_WORDS = words<Timing>({
  action: ['Action', 'A daemon casts it as its action. This is the default.', 'A5'],
  combat: ['Combat', 'A daemon casts it in a battle, as a round starts.', 'C5'],
  reaction: ['Reaction', 'Its player answers a card with it, or the event after `to` or `before`.', 'A6'],
  immediate: ['Play right away', 'It takes effect as it is drawn, for free.', 'H5'],
});

export const MINOR_WORDS = words<MinorSpell['kind']>({
  pass: ['Pass', 'The daemon drops behind the next N daemons, and acts then.', 'A2'],
  walk: ['Walk the Earth', 'The daemon goes to Earth.', 'A4'],
  recruit: ['Recruit Lieutenant', 'Its player takes a lieutenant from a box.', 'U2'],
});

export const RESOURCE_WORDS = words<Resource>({
  souls: ['soul', "A player's money.", 'G8'],
  favours: ['Favour', "Lucifer's goodwill, which buys sections.", 'P2'],
  disfavours: ['Disfavour', "Lucifer's ill will, which makes Disfavour Rolls harder.", 'G3'],
});

function plain<Meaning extends string>(
  values: readonly Meaning[],
  english: (name: string) => string,
  help: string,
): ChoiceWord<Meaning>[] {
  return values.map((value) => ({ name: value, value, english: english(capital(value)), help }));
}

export const AREA_WORDS = plain<Area>(AREAS, capital, 'One of the three areas, each of which holds one permanent.');
export const PHASE_WORDS = plain(PHASES, (name) => `${name} Phase`, 'One of the eight phases of a turn.');
export const DECK_WORDS = plain(['arcana', 'hell'] as const, capital, 'One of the two decks of cards.');
const ASPECT_WORDS = plain(ASPECTS, (name) => `the ${name}`, 'An aspect of Lilith.').map((word) => ({
  ...word,
  name: capital(word.name),
}));

/** The words that are the values of a type. */
export const WORD_VALUES: Partial<Record<BaseType, ReadonlyMap<string, ChoiceWord>>> = {
  cause: byKey(CAUSE_WORDS),
  purpose: byKey(PURPOSE_WORDS),
  phase: byKey(PHASE_WORDS),
  aspect: byKey(ASPECT_WORDS),
  timing: byKey(TIMING_WORDS),
  minor: byKey(MINOR_WORDS),
  realm: byKey(AREA_WORDS),
};
