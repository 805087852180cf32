/** The lines of cards that are not plain effects. */
import type { Word } from './word.ts';

export interface LineWord extends Word {
  readonly form: string;
}

/** A line's name is its first word. */
function lines(rows: readonly (readonly [form: string, help: string, rule?: string])[]): LineWord[] {
  return rows.map(([form, help, rule]) => ({ name: firstWord(form), form, help, rule }));
}

export function firstWord(form: string): string {
  return /[a-z]+/.exec(form.replace(/^\[\w+\] /, ''))?.[0] ?? form;
}

// prettier-ignore
export const CARD_LINE_WORDS = lines([
  ['cost N', 'The souls that a spell or an action costs. It may depend on the caster and the targets. The default is 0. In a unit, the souls for which a player raises one.', 'A5'],
  ['minor pass N cost N, minor walk cost N, minor recruit cost N', 'What an Arcana card can be played for instead of its spell.', 'A2'],
  ['timing action|combat|immediate|reaction [to|before EVENT]', 'When an Arcana card is played. A plain `reaction` answers any card.', 'A6'],
  ['requires TRUTH', 'What must hold for the spell to be cast. The minor spell does not need it.'],
  ['target NAME: TYPE [where TRUTH], target NAME: number from A to B, target NAME from LIST', 'What is chosen as the spell is cast. A later target sees the earlier ones.', 'A5'],
  ['effect { }', 'What the spell does.'],
  ['event [permanent heaven|earth|hell] { }', 'What a Hell card does when it is drawn as the event. A permanent stays in its area, and its plain effects run once, as it enters play.', 'H2'],
  ['phenomenon { }', 'What a Hell card does to the `place` of the next one.', 'H3'],
  ['place PLACE', "Where another Hell card's phenomenon strikes: a section, a circle or Antehell.", 'H3'],
  ['house RULE VALUE', "A house rule that a variant sets. A setup's own `house` line overrules it."],
  ['rank N', "A daemon's printed rank. The lowest number starts first on the Rank Track.", 'G5'],
  ['skulls N', "A daemon's might: its moves on a march, and the saves of its legions.", 'A3'],
  ['stars N', "A daemon's magic. Only cards use it."],
  ['hearts N', "A daemon's charm: influence, atonement, conspiracy and life on Earth.", 'A7'],
  ['bonus N', 'What a lieutenant adds to the attacks of the legions that he commands.', 'C7'],
  ['capacity N', 'How many legions a lieutenant commands or carries.', 'C4'],
  ['attack N dice', "A declared unit's attack dice. The default is 1.", 'C7'],
  ['save N', 'The highest face that saves a declared unit. The default is 1.', 'C8'],
  ['upkeep N', 'The souls that a declared unit is paid each turn. The default is 1. With this line, `cost` or `move`, players can own the unit.', 'G9'],
  ['move N', 'The places that a declared unit goes in one move of a march. The default is 2.', 'G9'],
  ['souls N', 'What a section yields.', 'O1'],
  ['tags WORD, …', 'Words that cards can ask a daemon or a lieutenant for, as in `female in caster.tags`.'],
  ['skill "NAME" { }', 'Lasting effects that hold while the daemon or the lieutenant is in play.'],
  ['copies N', 'How many of the card go into the deck. The default is 1.'],
  ['flavour "…"', 'A line of prose for the printed card.'],
  ['text "…"', 'Rules text that is printed instead of the generated one. In a `define`, gaps such as `{payer}` are filled in.'],
  ['art "FILE"', 'A picture for the printed card, relative to this file.'],
  ['waive FINDING "REASON"', 'Tells `antehell validate` that a finding on this card is meant.'],
]);

// prettier-ignore
export const STATEMENT_WORDS = lines([
  ['let NAME = VALUE', 'Names a value until the block ends. Dice in it are rolled once.'],
  ['set NAME to VALUE', 'Changes a name made by `let`, or turns the die of a `rolled` event.'],
  ['if TRUTH { } [else if TRUTH { }] [else { }]', 'Runs the first block whose condition holds.'],
  ['for NAME in LIST { }', 'Runs a block for each item. The list is fixed as the loop starts.'],
  ['repeat N { }', 'Runs a block N times. The number is fixed as the loop starts.'],
  ['table N { 1 { } … 2 to 4 { } … 5, 6 { } … else { } }', 'Runs the row that holds the number. Each row stands on its own line.'],
  ['do NAME(VALUE, …)', 'Runs a `define`.'],
  ['stop', 'Ends this effect, trigger or `define`.'],
  ['once per turn [for X] { }', 'Runs a block only the first time in a turn that this card gets here. With `for`, each player, daemon, piece or place has a first time of its own.'],
  ['choose NAME from LIST|A to B [by P]', 'You, or that player, pick an item or a number. With nothing to pick, the name is none.'],
  ['choose NAME from LIST|A to B by each p in PLAYERS [secretly]', 'Each player picks. `NAME of p` is one pick, and `NAME` is the list of all.'],
  ['choose one [by P] { option "LABEL" [where TRUTH] { } … }', 'You, or that player, pick one of the options whose `where` holds.'],
  ['option "LABEL" [where TRUTH] { }', 'One option of a `choose one`. A script picks it with `choose "LABEL"`.'],
  ['may [by P] [pay N souls|favours|COUNTER] [once per turn] { } [else { }]', "You, or that player, decide whether to pay and run the block. A counter that the card starts with is paid from the card. Declining does not use up the turn's one time."],
  ['until EVENT { }', 'Holds lasting effects until the event, `until end of next turn`, or `until end of game`.'],
  ['for [next] N turns { }, for [next] N PHASE phases { }, for N rounds { }', 'Holds lasting effects for N turns, during N phases such as `soul phases`, or for N rounds of one battle. The one under way is the first, unless you write `next`.'],
  ['attach to X [until EVENT|for DURATION] { }', 'Holds lasting effects until X leaves play, or until the event or the end of a duration such as `for 3 turns`. An event that names nothing, such as `until captured`, is about X.'],
  ['at next EVENT { }', 'Runs a block once, the next time that the event happens.'],
  ['worded "…" { }', 'Runs or holds a block, and prints these words for it. Gaps such as `{foe}` are filled in.'],
  ['manual "…"', 'Words for the players to carry out. They are printed, never simulated, and reported as such.'],
]);

// prettier-ignore
export const LASTING_WORDS = lines([
  ['modify STAT of X by N', 'Changes a stat of one thing or of a selection. X and N are read each time the stat is, and see printed stats. In N, `it` is the thing. No stat or cost goes below 0.'],
  ['forbid MOVE for X', "Makes a move illegal. MOVE is its first word. A ban on a player holds for that player's daemons and pieces. One on a place stops `march`, `raise`, `recruit`, `join` or `petition` there."],
  ['protect X from DANGER, …', 'Pieces, daemons or sections cannot be targeted or changed by that danger. Among the lines of an Arcana card, `protect this card from spells` keeps its spell from being cancelled or redirected.'],
  ['victory for PLAYERS', 'These players can win as the End Phase closes, beside those who hold a circle and with the same tie-breaks.', 'E4'],
  ['no circle victory [for PLAYERS]', 'Holding a whole circle does not win the game, for anyone or for these players.', 'E4'],
  ['reverse rank track', 'The Rank Track is turned round, so that the last daemon is first, and is turned back when this ends. Two reversals undo each other.', 'G5'],
  ['keep Lilith as ASPECT', 'Lilith has this aspect, and does not roll for one.', 'M6'],
  ['link PLACES and PLACES', 'Each of the first places touches each of the second, both ways. PLACES is a place, a circle or a list, and is read each time, on the printed board.', 'B5'],
  ['wall between PLACES and PLACES', 'None of the first places touches any of the second, even by a link. PLACES is read each time, on the board with its links and no walls.', 'B5'],
  ['unleash X', 'These hellhounds need no handler: they march, flee and stay with their player by themselves, and their handlers become plain legions. Afterwards each takes a legion in its place as its handler, or goes wild.', 'U7'],
  ['on EVENT [where TRUTH] [once per turn [for X]] { }', 'Runs a block after each such event.'],
  ['before EVENT [where TRUTH] [once per turn [for X]] { }', 'Runs a block as the event is about to happen, when `prevent` can stop it.'],
  ['while TRUTH { }', 'The lasting effects inside count only at times when it holds.'],
  ['counter NAME [N]', 'Declares a counter, for all cards in sight. `this card` starts with N of it.'],
  ['[free] action "NAME" [once per turn] { }', 'An action that a daemon can take with `use "NAME"`. It may have `cost`, `requires` and `target` lines. A free one leaves the daemon its own action.'],
]);
