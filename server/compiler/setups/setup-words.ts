/** Each line that a file, a setup, a scenario or a puzzle can hold: where it stands, and how it is written and explained. */
import type { PuzzleLine, ScenarioLine, SetupLine } from '../../../grammar/syntax/index.ts';

/** The blocks that a line may stand in. A scenario and a puzzle also take the lines of `setup`. */
export type Home = 'file' | 'setup' | 'player' | 'scenario' | 'phase' | 'puzzle' | 'expansion' | 'circle';

export interface LineWord {
  /** The line's first word. */
  readonly name: string;
  readonly homes: readonly Home[];
  readonly form: string;
  /** In the editor's snippet syntax. */
  readonly snippet: string;
  readonly help: string;
}

function lines(
  homes: readonly Home[],
  rows: readonly (readonly [form: string, snippet: string, help: string])[],
): LineWord[] {
  return rows.map(([form, snippet, help]) => ({ name: form.split(' ')[0] ?? form, homes, form, snippet, help }));
}

// prettier-ignore
export const LINE_WORDS: readonly LineWord[] = [
  ...lines(['file'], [
    ['arcana "NAME" { }', 'arcana "${1:Name}" {\n\tcost ${2:2}\n\tminor pass ${3:2} cost ${4:1}\n\teffect {\n\t\t${0:give 3 souls to you}\n\t}\n}', 'An Arcana card: a spell, and a minor spell that can be played in its place.'],
    ['hell "NAME" { }', 'hell "${1:Name}" {\n\tevent {\n\t\t${2:for p in players { take 1 soul from p \\}}\n\t}\n\tphenomenon {\n\t\t${3:rout legions at place}\n\t}\n\tplace ${0:Limbo.A}\n}', 'A Hell card: an event, a phenomenon and a place. Rules H2 and H3.'],
    ['variant "NAME" { }', 'variant "${1:Name}" {\n\t${0:house legion_cost 4}\n}', 'Variant rules: house rules and lasting effects that hold through each game that is dealt with this expansion.'],
    ['daemon NAME { }', 'daemon ${1:Name} {\n\trank ${2:30}\n\tskulls ${3:2}\n\tstars ${4:2}\n\thearts ${0:2}\n}', 'A daemon, with its rank, its three stats and any skills.'],
    ['lieutenant NAME { }', 'lieutenant ${1:Name} {\n\tbonus ${2:2}\n\tcapacity ${0:3}\n}', 'A lieutenant, who carries legions and helps them fight. Rules A3 and C4.'],
    ['unit NAME { }', 'unit ${1:Name} {\n\tattack ${2:2} dice\n\tsave ${0:3}\n}', 'A new kind of unit. Players can own one that has a `cost`, `upkeep` or `move`, and any other is independent.'],
    ['section CIRCLE.LETTER ["LABEL"] { }', 'section ${1:Limbo.A} "${2:Label}" {\n\tsouls ${0:3}\n}', 'A section’s label, its souls and any ability.'],
    ['circle NAME { }', 'circle ${1:Name} { depth ${0:1} }', 'Names one of the nine circles.'],
    ['define NAME(NAME: TYPE, …) { }', 'define ${1:name}(${2:who}: ${3:player}) {\n\t${0:give 1 soul to $2}\n}', 'An effect that cards can share. They run it with `do`.'],
    ['setup "NAME" [from "SETUP"] { }', 'setup "${1:Name}" {\n\tplayer ${2:Red} {\n\t\tsouls ${3:5}\n\t\tdaemons ${4:Baal}\n\t}\n\tplayer ${5:Blue} {$0}\n}', 'A position that scenarios and puzzles can start from. It holds only what it lists.'],
    ['scenario "NAME" [from "SETUP"] { }', 'scenario "${1:Name}" {\n\tplayer ${2:Red} {\n\t\tsouls ${3:5}\n\t\tdaemons ${4:Baal}\n\t}\n\taction phase {\n\t\t$4: ${5:pass for good}\n\t}\n\texpect ${0:$2.souls == $3}\n}', 'A position, some play, and what must then be true in every outcome.'],
    ['puzzle "NAME" [from "SETUP"] { }', 'puzzle "${1:Name}" {\n\tplayer ${2:Red} {\n\t\tdaemons ${3:Baal}\n\t}\n\tsolver $2\n\tstart ${4:action} phase\n\tstop after ${5:end} phase\n\tgoal ${0:winner == $2}\n}', 'A position and a goal, solved against the best defence.'],
    ['expansion "NAME" { }', 'expansion "${1:Name}" {\n\tauthor "${2:Your name}"\n\tversion "${0:1.0}"\n}', 'Makes this file an expansion: a deal adds the cards that it declares or imports to the decks.'],
    ['import "PATH"', 'import "$0"', 'Brings into sight all that a file declares or imports, or every `.hell` file under a folder.'],
    ['replaces DECLARATION', 'replaces ', 'Says that this declaration is meant to take the place of one in an import or the base set.'],
  ]),
  ...lines(['circle'], [
    ['depth N', 'depth ${0:1}', 'Which circle it is: 1 is the outermost, and 9 the innermost.'],
  ]),
  ...lines(['expansion'], [
    ['author "TEXT"', 'author "$0"', 'Who made the expansion.'],
    ['version "TEXT"', 'version "${0:1.0}"', 'The expansion’s version.'],
    ['removes CARD, …', 'removes $0', 'Takes cards, daemons or lieutenants out of the decks, or a variant out of force.'],
  ]),
  ...lines(['setup'], [
    ['player NAME { }', 'player ${1:Red} {\n\t$0\n}', 'Seats a player, or adds to one who has a seat.'],
    ['neutral { }', 'neutral { place ${1:1} legion at $0 }', 'Holds the `place` lines of independent pieces. Rule G1.'],
    ['deal PLAYER, …', 'deal ${0:Red, Blue}', 'Deals a new game for 2 to 6 players, from the base set and each expansion in sight. Rules S1 to S5.'],
    ['turn N', 'turn ${0:2}', 'The turn that play starts in: 1 with a deal, and otherwise 2. Turn 1 has no Hell Phase.'],
    ['seed N', 'seed ${0:1}', 'Fixes all chance to one run. `odds` and `mean` cannot then be asked.'],
    ['house RULE VALUE', 'house $1 ${0:1}', 'Changes a house rule.'],
    ['track DAEMON, …', 'track $0', 'These daemons head the Rank Track, and the rest follow by rank. Rule G5.'],
    ['variant CARD, …', 'variant $0', "Variants that are in force. A `deal` brings those of each expansion in sight."],
    ['permanent CARD, …', 'permanent $0', 'Hell cards that have already entered play, one to an area. Rule H2.'],
    ['deck arcana|hell|daemons [shuffled|bottom] CARD, …', 'deck ${1|arcana,hell,daemons|} $0', 'Puts cards on a deck, top first; or shuffled below those; or at the bottom.'],
    ['discards arcana|hell|daemons CARD, …', 'discards ${1|arcana,hell,daemons|} $0', 'Puts cards in a deck’s discards. Rule G7.'],
    ['box N LIEUTENANT, …', 'box ${1|1,2,3|} $0', 'Fills one of the three boxes, first to be recruited first. Rule U2.'],
    ['reserve LIEUTENANT, …', 'reserve $0', 'Lieutenants out of play, who refill an empty box. Rule U2.'],
    ['kennel N, … | none', 'kennel ${0:2, 3}', 'The dice of each hellhound that is left to tame. Without this line all twelve are. Rule U3.'],
    ['place Uriel|Lilith at PLACE [as ASPECT] [steered by PLAYER] | Uriel on earth', 'place ${1|Uriel,Lilith|} at $0', 'Puts Uriel or Lilith into play. Rules M1 to M8.'],
    ['counter NAME N on THING', 'counter $1 ${2:1} on $0', 'Sets how many counters a card, player, daemon, piece or section holds.'],
    ['lasting CARD [part N] [for PLAYER] [with NAME: VALUE, …]', 'lasting $1 for $0', 'Puts in force a card’s `until`, `attach` or `at next` block, with values for the names that it reads.'],
  ]),
  ...lines(['player'], [
    ['souls N', 'souls ${0:5}', 'The player’s souls.'],
    ['favours N', 'favours ${0:1}', 'The player’s Favours.'],
    ['disfavours N', 'disfavours ${0:1}', 'The player’s Disfavours. Rule G3.'],
    ['daemons DAEMON [on earth [with CARD]] [incapacitated] [resting] [eliminated], …', 'daemons $0', 'The player’s daemons. One that is `resting` was sent back by Uriel, and has no action this turn. Rule G6.'],
    ['controls SECTION, …', 'controls $0', 'The sections that the player controls.'],
    ['hand CARD, …', 'hand $0', 'The player’s Arcana cards, oldest first.'],
    ['place [N] PIECE [with N dice] at PLACE [with extra pay N]', 'place ${1:1 legion} at $0', 'Puts pieces on the board. Each hellhound of a player needs a legion there as its handler.'],
    ['won PLACE, …', 'won $0', 'Where the player has won a battle this turn, after a full round. Rule P1.'],
    ['invaded PLACE, …', 'invaded $0', 'Where the player is the `attacker` in the coming Combat Phase.'],
    ['counter NAME N', 'counter $1 ${0:1}', 'How many counters the player holds.'],
  ]),
  ...lines(['scenario'], [
    ['vary NAME from N to N [by N] | NAME in [VALUE, …]', 'vary ${1:n} from ${2:1} to ${0:8}', 'Runs the scenario for each value, and makes each `show` a table. A scenario can have two.'],
    ['play N turns [with random|greedy|expert|master bots]', 'play ${0:1} turns', 'Lets bots play. Results are then sampled.'],
  ]),
  ...lines(['scenario', 'phase', 'puzzle'], [
    ['expect TRUTH', 'expect $0', 'Must hold in every outcome. In a puzzle it speaks of `best` or `unique`.'],
    ['show VALUE', 'show $0', 'Gives a value, or its distribution over all outcomes.'],
  ]),
  ...lines(['phase'], [
    ['dice N, …', 'dice ${0:6}', 'Fixes the phase’s next dice. A die that is left over fails the scenario.'],
    ['draws VALUE, …', 'draws $0', 'Fixes the next random picks that are not dice, such as a card from a shuffled deck.'],
    ['if TRUTH { } [else { }]', 'if $1 {\n\t$0\n}', 'The lines inside count only while it holds.'],
  ]),
  ...lines(['puzzle'], [
    ['solver PLAYER', 'solver $0', 'The player who must reach the goal.'],
    ['start PHASE phase', 'start ${0:action} phase', 'Where play starts.'],
    ['stop after PHASE phase | N turns', 'stop after ${0:end} phase', 'When the goal is judged.'],
    ['goal TRUTH', 'goal $0', 'What the solver makes as likely as can be, and everyone else as unlikely.'],
    ['opponents best|default', 'opponents ${0:default}', 'With `default`, the other players give default answers and do not defend.'],
    ['hint "TEXT"', 'hint "$0"', 'A nudge for whoever tries the puzzle.'],
    ['solution { }', 'solution {\n\t${1:action} phase {\n\t\t$0\n\t}\n}', 'The intended moves, which must reach `best`. It fixes no dice.'],
  ]),
];

const SETUP_LINE_KINDS: Readonly<Record<SetupLine['kind'], true>> = {
  player: true,
  neutral: true,
  deal: true,
  turn: true,
  seed: true,
  house: true,
  track: true,
  permanent: true,
  variant: true,
  deck: true,
  discards: true,
  box: true,
  reserve: true,
  kennel: true,
  place: true,
  setCounter: true,
  lasting: true,
};

export function isSetupLine(line: ScenarioLine | PuzzleLine): line is SetupLine {
  return line.kind in SETUP_LINE_KINDS;
}
