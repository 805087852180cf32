/** Each move that a script can make: who makes it, when, and how it is written and explained. */
import type { Move } from '../../../grammar/syntax/index.ts';
import type { Phase, Verb } from '../../engine/index.ts';
import { helpOf } from '../words/word.ts';

export interface MoveWord {
  readonly actor: 'daemon' | 'player' | 'either';
  /** Null where a card or a flight can bring the decision up in any phase. */
  readonly phases: readonly Phase[] | null;
  readonly rule: string | null;
  readonly form: string;
  /** In the editor's snippet syntax. */
  readonly snippet: string;
  /** It ends with its rule. */
  readonly help: string;
}

export type WrittenVerb = Exclude<Move['verb'], 'missing'>;

/** The form, the snippet (or null where it is the form), the rule and the help. */
type Row = readonly [form: string, snippet: string | null, rule: string | null, help: string];

function group<Written extends WrittenVerb>(
  actor: MoveWord['actor'],
  phases: MoveWord['phases'],
  rows: Record<Written, Row>,
): Record<Written, MoveWord> {
  const words = Object.entries<Row>(rows).map(([verb, [form, snippet, rule, help]]) => [
    verb,
    {
      actor,
      phases,
      rule,
      form,
      snippet: snippet ?? form,
      help: helpOf({ name: verb, help, rule: rule ?? undefined }),
    },
  ]);
  return Object.fromEntries(words) as Record<Written, MoveWord>;
}

/** The engine's verbs that a script writes under another name. Any other needs a row below. */
type WrittenOtherwise = 'keep' | 'hire' | 'refuse' | 'buy' | 'rest' | 'do' | 'send' | 'lead' | 'hold';

// prettier-ignore
export const MOVE_WORDS: Readonly<Record<WrittenVerb | Exclude<Verb, WrittenOtherwise>, MoveWord>> = {
  ...group('player', ['setup'], {
    swap: ['swap DAEMON', 'swap $0', 'S3', 'Pays the Favour to trade this daemon for the next in the deck.'],
    keepDaemons: ['keep daemons', null, 'S3', 'Keeps the daemons that were dealt.'],
    place: ['place legion at PLACE', 'place legion at $0', 'S5', 'Puts the player’s first legion in one of their sections.'],
  }),
  ...group('player', ['hell'], {
    discard: ['discard CARD', 'discard $0', 'H4', 'Gives up a card to get down to the hand limit.'],
  }),
  ...group('player', ['soul'], {
    leave: ['leave PIECE unpaid', 'leave ${1:legion} unpaid', 'O3', 'Picks a piece that goes unpaid when souls run short.'],
    hireDeserter: ['hire deserter', null, 'O4', 'Pays for another player’s unpaid piece, and takes it.'],
    refuseDeserter: ['refuse deserter', null, 'O4', 'Turns an unpaid piece down.'],
  }),
  ...group('player', ['summoning'], {
    raise: ['raise legion|UNIT at PLACE', 'raise legion at $0', 'U1', 'Buys a legion, or a declared unit that has a `cost`, for a section that the player controls.'],
    recruit: ['recruit with CARD at PLACE', 'recruit with $1 at $0', 'U2', 'Plays a Recruit Lieutenant card. A die picks the box.'],
    tame: ['tame [with PIECE]', 'tame', 'U3', 'Has a legion in Antehell try to tame a hellhound.'],
    buyCard: ['buy card', null, 'U4', 'Buys the top Arcana card.'],
    pay: ['pay LIEUTENANT N', 'pay $1 ${2:1}', 'U5', 'Spends souls on a lieutenant, which makes him harder to influence this turn.'],
  }),
  ...group('daemon', ['action'], {
    passForGood: ['pass for good', null, 'A1', 'Takes no action this turn.'],
    pass: ['pass with CARD', 'pass with $0', 'A2', 'Plays a Pass card, drops down the Rank Track, and acts later.'],
    march: ['march [N legions | N UNIT | LIEUTENANT [with N legions]] PLACE -> PLACE [drop N] [take N] -> …', 'march ${1:1 legion} $2 -> $0', 'A3', 'Moves legions, at a Skull each, or a lieutenant with those that he carries. A daemon’s `march` lines are one action.'],
    walk: ['walk with CARD', 'walk with $0', 'A4', 'Plays a Walk the Earth card, and goes to Earth.'],
    disband: ['disband PIECE [bribing N]', 'disband $0', 'A7', 'Removes an enemy legion or lieutenant, on Rolls Against Hearts.'],
    convert: ['convert PIECE [bribing N]', 'convert $0', 'A7', 'Wins over an enemy legion or lieutenant, on Rolls Against Hearts.'],
    neutralize: ['neutralize PIECE [bribing N]', 'neutralize $0', 'A7', 'Makes an enemy legion or lieutenant neutral, on Rolls Against Hearts.'],
    atone: ['atone', null, 'A8', 'Rolls two dice to shed Disfavours, and risks incapacitation.'],
    conspire: ['conspire [playing CARD]', 'conspire', 'A9', 'On Earth: draws a Hell card for each Heart, and may put one permanent into play.'],
    doEvilDeeds: ['do evil deeds', null, 'A10', 'On Earth: rolls a die for each Heart, and gains a Favour for each 6.'],
    use: ['use ACTION [on TARGET, …]', 'use $0', null, 'Takes an action that a card or a skill grants.'],
  }),
  ...group('either', ['action'], {
    continue: ['continue [drop N] [take N] -> PLACE -> …', 'continue -> $0', 'A3', 'Goes on with the piece that has just marched.'],
    halt: ['halt [drop N]', 'halt', 'A3', 'Ends the move of the piece that has just marched.'],
    play: ['play CARD', 'play $0', 'A9', 'Puts a permanent that a conspiracy drew into play.'],
    playNothing: ['play nothing', null, 'A9', 'Discards all that a conspiracy drew.'],
  }),
  ...group('daemon', ['action', 'combat'], {
    cast: ['cast CARD [on TARGET, …]', 'cast $0', 'A5', 'Casts a card’s spell and pays for it. Targets that are left out are asked for with `choose`.'],
  }),
  ...group('either', ['summoning', 'action', 'petition', 'end'], {
    finish: ['finish', null, null, 'Ends the summoning, marching, petitions or redeeming that is under way.'],
  }),
  ...group('daemon', ['movement'], {
    court: ['court Lilith [via PLACE, …]', 'court Lilith', 'M6', 'Rolls Against Hearts for the right to choose Lilith’s moves.'],
  }),
  ...group('player', ['movement'], {
    courtNobody: ['court nobody', null, 'M6', 'Sends no daemon to Lilith.'],
  }),
  ...group('either', ['movement'], {
    steer: ['steer Lilith to PLACE', 'steer Lilith to $0', 'M6', 'Chooses Lilith’s next move.'],
  }),
  ...group('daemon', ['combat'], {
    join: ['join battle at PLACE [with CARD, …]', 'join battle at $0', 'C3', 'Goes to a battle, with at most one card for each Heart.'],
  }),
  ...group('player', ['combat'], {
    side: ['side with PLAYER | neutral | N', 'side with $0', 'C2', 'Picks a faction in a battle of more than two sides.'],
    sendNobody: ['send nobody', null, 'C3', 'Sends no more daemons to this battle.'],
    castFirst: ['cast first', null, 'C5', 'Has the player’s faction start the round’s spells.'],
    castSecond: ['cast second', null, 'C5', 'Has the other faction start the round’s spells.'],
    holdSpells: ['hold spells', null, 'C5', 'Passes this turn to cast.'],
    target: ['target PIECE | N', 'target $0', 'C6', 'Aims the next attacker at a unit, or at a place in the enemy’s line.'],
    targetInTurn: ['target in turn', null, 'C6', 'Has the remaining attackers go round the enemy’s line.'],
  }),
  ...group('player', ['petition'], {
    petition: ['petition SECTION', 'petition $0', 'P2', 'Asks for control of a section: on a roll after a victory there, or else for a Favour.'],
  }),
  ...group('player', ['end'], {
    redeem: ['redeem N disfavours', 'redeem ${1:1} disfavour', 'E2', 'Discards Disfavours, at 2 Favours each.'],
  }),
  ...group('player', null, {
    counter: ['counter with CARD [on TARGET, …]', 'counter with $0', 'A6', 'Answers with a Counter or another reaction. `react with` means the same.'],
    allow: ['allow', null, 'A6', 'Plays no Counter or reaction this time.'],
    flee: ['flee [N legions, LIEUTENANT, …] from PLACE', 'flee from $0', 'F1', 'Has these pieces try to flee, or all that are there.'],
    stay: ['stay at PLACE', 'stay at $0', 'F1', 'Has nothing flee from there.'],
    escape: ['escape to PLACE', 'escape to $0', 'F3', 'Picks which of a fleeing lieutenant’s two dice counts.'],
    choose: ['choose VALUE, …', 'choose $0', null, 'Answers a card’s `choose`, or names a target.'],
    accept: ['accept', null, null, 'Says yes to a card’s `may`.'],
    decline: ['decline', null, null, 'Says no to a card’s `may`, or passes up a free petition.'],
  }),
};
