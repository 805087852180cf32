/** For each row of docs/limits.md about `.hell` files: its limit, and files that go far past it. */
import { MAX_CHAIN, MAX_FILE_LENGTH, MAX_NESTING, MAX_PROBLEMS, MAX_TOKENS } from '../../grammar/limits.ts';
import { MAX_COPIES } from '../../server/compiler/cards/card-lines.ts';
import { MAX_SIDES } from '../../server/compiler/expressions/dice.ts';
import { MAX_NESTED_TESTS } from '../../server/compiler/expressions/selections.ts';
import { COMPILE_LIMITS } from '../../server/compiler/limits.ts';
import { PLAY_LIMITS } from '../../server/engine/model/play-error.ts';

const BILLION = 1_000_000_000;

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
const scenario = (body) => `scenario "S" {\n${body}\n}\n`;

/** Red has a billion souls, so `you.souls` is a number that only play can see. */
const cast = (effect) =>
  `arcana "Excess" {\neffect {\n${effect}\n}\n}\n` +
  scenario(`player Red {\nsouls ${BILLION}\ndaemons Baal\nhand "Excess"\n}\naction phase { Baal: cast "Excess" }`);

const bothWays = (effect) => [cast(effect(BILLION)), cast(effect('you.souls'))];

/** By the first words of the row. */
export const OVER_LIMITS = {
  'Characters in a file': [MAX_FILE_LENGTH, '// x\n'.repeat(4_000_000)],
  'Words, signs': [MAX_TOKENS, 'x '.repeat(2_000_000)],
  'Blocks or brackets': [MAX_NESTING, scenario(`show ${'('.repeat(100_000)}1${')'.repeat(100_000)}`)],
  'Steps in one chain': [MAX_CHAIN, scenario(`show 1${' + 1'.repeat(100_000)}`)],
  'Syntax errors': [MAX_PROBLEMS, '?\n'.repeat(10_000)],
  'Files that one file imports': [COMPILE_LIMITS.importedFiles, 'import "../many"'],
  'Imports of imports': [COMPILE_LIMITS.importDepth, 'import "../many/0"'],
  'Setups that start': [
    COMPILE_LIMITS.setupDepth,
    lines(150, (at) => `setup "${at}" ${at ? `from "${at - 1}" ` : ''}{ }`),
  ],
  'Copies of a card': [MAX_COPIES, `arcana "A" {\ncopies ${BILLION}\neffect { }\n}`],
  'Turns in': [COMPILE_LIMITS.turns, scenario(`deal Red, Blue\nplay ${BILLION} turns`)],
  'Cases that': [COMPILE_LIMITS.cases, scenario(`vary n from 1 to ${BILLION}\nplayer Red { souls n }`)],
  'Pieces in a setup': [PLAY_LIMITS.pieces, scenario(`player Red { place ${BILLION} legions at Limbo.A }`)],
  'Pieces in play': [PLAY_LIMITS.pieces, ...bothWays((count) => `create ${count} legions for you at Limbo.A`)],
  'Dice in one roll': [PLAY_LIMITS.dice, ...bothWays((count) => `give sum(roll ${count} dice) favours to you`)],
  'Sides of a die': [MAX_SIDES, cast(`give d${BILLION} favours to you`)],
  'Passes of a loop': [
    PLAY_LIMITS.repeats,
    ...bothWays((count) => `repeat ${count} { give 1 favour to you }`),
    ...bothWays((count) => `draw ${count} cards`),
    cast('choose n from 0 to you.souls\ngive n favours to you'),
  ],
  'Souls, Favours': [PLAY_LIMITS.amount, cast('give you.souls souls to you')],
  'Tests with': [
    MAX_NESTED_TESTS,
    scenario(`player Red { }\nshow ${'count(legions where '.repeat(6)}true${') > 0'.repeat(6)}`),
  ],
  'Items that': [
    PLAY_LIMITS.tests,
    scenario(
      `player Red { place 2000 legions at Limbo.A }\nshow ${'count(legions where '.repeat(4)}it.owner == Red${') > 0'.repeat(4)}`,
    ),
  ],
  'Triggers that': [
    PLAY_LIMITS.chain,
    cast('until end of turn { on favoured p: player { give 1 favour to p } }\ngive 1 favour to you'),
  ],
  'Effects that wait': [
    PLAY_LIMITS.backlog,
    cast('repeat 20 { until end of turn { on favoured p: player { give 1 favour to p } } }\ngive 1 favour to you'),
  ],
  'Steps in one phase': [PLAY_LIMITS.steps, cast('repeat 10000 { repeat 10000 { take 1 favour from you } }')],
};

/** A folder of too many files, the first hundred of which import one another in a row. */
export const MANY_FILES = Object.fromEntries(
  Array.from({ length: COMPILE_LIMITS.importedFiles + 1 }, (_, at) => [
    `many/${at}.hell`,
    at < 100 ? `import "${at + 1}"` : '',
  ]),
);
