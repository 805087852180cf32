/** The small sets of words that setups and scripts choose from. */
import type { Aspect, HouseRules, Phase } from '../../engine/index.ts';
import type { BotName } from '../scripts/model.ts';
import { WordSet } from './literals.ts';

export const PHASE_WORDS: WordSet<Phase> = new WordSet('phase', {
  setup: 'The deal: swaps of daemons and first legions. Rules S1 to S5.',
  hell: 'A Hell card’s event and a phenomenon strike, and players draw Arcana. Rules H1 to H5.',
  soul: 'Players collect souls and pay their pieces. Rules O1 to O5.',
  summoning: 'Players buy legions, lieutenants and cards. Rules U1 to U6.',
  action: 'Each daemon acts once, in Rank Track order. Rules A1 to A10.',
  movement: 'Uriel, Lilith and wild hellhounds move. Rules M1 to M9.',
  combat: 'Each place with units of two sides has a battle. Rules C1 to C11.',
  petition: 'Players take control of sections that they hold. Rules P1 and P2.',
  end: 'Extra pay goes, daemons recover, and a full circle wins. Rules E1 to E4.',
});

export const HOUSE_WORDS: WordSet<keyof HouseRules> = new WordSet('house rule', {
  legion_cost: 'The price of a legion, in souls. Rule U1.',
  arcana_cost: 'The price of an Arcana card, in souls. Rule U4.',
  hand_limit: 'How many cards a player keeps after the Hell Phase. Rule H4.',
  isolation_penalty: 'How many souls fewer an isolated section yields. Rule O1.',
  occupied_sections_yield: 'Whether a section that holds enemy pieces still yields souls. Rule O1.',
  daemon_save_bonus: 'Added to a daemon’s Skulls when it saves a legion. Rule C8.',
  victory_needs_roll: 'Whether a win also takes a Disfavour Roll. Rule E4.',
});

export const DECK_WORDS: WordSet<'arcana' | 'hell' | 'daemons'> = new WordSet('deck', {
  arcana: 'The Arcana cards.',
  hell: 'The Hell cards.',
  daemons: 'The daemons that no player has.',
});

export const ASPECT_WORDS: WordSet<Capitalize<Aspect>> = new WordSet('aspect of Lilith', {
  Virgin: 'She destroys every piece in a section that she enters. Rule M7.',
  Mother: 'She doubles the units in a section that she enters. Rule M7.',
  Crone: 'Players draw an Arcana card for each legion that she meets. Rule M7.',
});

export const BOT_WORDS: WordSet<BotName> = new WordSet('kind of bot', {
  random: 'Makes any legal move.',
  greedy: 'Plays to win a circle.',
  expert: 'Plays the moves that give it the best chance to win, quickly.',
  master: 'The expert at its strongest. It thinks for up to 2 seconds a move, so few runs are made.',
});

export const OPPONENT_WORDS: WordSet<'best' | 'default'> = new WordSet('way for opponents to play', {
  best: 'They defend as well as they can.',
  default: 'They give the default answer to every decision.',
});

export const PIECE_WORDS: WordSet<'legion' | 'handler' | 'hellhound'> = new WordSet('piece', {
  legion: 'The common unit. Plain legions are taken before handlers. Rule G1.',
  handler: 'A legion that leads a tamed hellhound. Rule U3.',
  hellhound: 'A unit that attacks with several dice. It is wild unless it has a handler. Rules U3 and M9.',
});

export const VISITOR_WORDS: WordSet<'Uriel' | 'Lilith'> = new WordSet('visitor', {
  Uriel: 'The archangel, who clears each place that he enters. Rules M1 to M5.',
  Lilith: 'She roams Hell as Virgin, Mother or Crone. Rules M6 to M8.',
});

export const PLACE_WORDS: WordSet<'Antehell' | 'Pentagram'> = new WordSet('place', {
  Antehell: 'The one place around Limbo, which nobody controls. Rule B2.',
  Pentagram: 'The centre of Hell, which no piece enters. Rule B1.',
});

export const PLAIN_VALUE_WORDS: WordSet<'true' | 'false' | 'none'> = new WordSet('value', {
  true: 'Yes.',
  false: 'No.',
  none: 'Nothing, or nobody.',
});

const RULE_CHAPTERS: readonly (readonly [letter: string, rules: number, subject: string])[] = [
  ['G', 9, 'the general rules'],
  ['B', 6, 'the board'],
  ['S', 5, 'the deal'],
  ['H', 5, 'the Hell Phase'],
  ['O', 5, 'the Soul Phase'],
  ['U', 7, 'the Summoning Phase'],
  ['A', 10, 'the Action Phase'],
  ['F', 4, 'fleeing'],
  ['M', 9, 'the Movement Phase'],
  ['C', 11, 'the Combat Phase'],
  ['P', 2, 'the Petition Phase'],
  ['E', 4, 'the End Phase'],
];

export const REASON_WORDS: WordSet<string> = new WordSet('reason', {
  cost: 'The player cannot pay.',
  requires: 'The card’s `requires` does not hold.',
  target: 'The card does not accept that target.',
  forbid: 'A card in play forbids the move.',
  ...Object.fromEntries(
    RULE_CHAPTERS.flatMap(([letter, rules, subject]) =>
      Array.from({ length: rules }, (_, index) => [`${letter}${index + 1}`, `Rule ${index + 1} of ${subject}.`]),
    ),
  ),
});
