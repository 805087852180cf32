/** The tables of docs/language.md, made from the definitions of the words. */
import { MOVE_WORDS } from '../../../server/compiler/scripts/move-words.ts';
import { LINE_WORDS } from '../../../server/compiler/setups/setup-words.ts';
import { EVENT_WORDS } from '../../../server/compiler/words/events.ts';
import { GLOBAL_WORDS, SCOPED } from '../../../server/compiler/words/givens.ts';
import { PROPERTY_WORDS } from '../../../server/compiler/words/properties.ts';
import { STAT_WORDS } from '../../../server/compiler/words/stats.ts';
import { typeName } from '../../../server/compiler/words/types.ts';
import { WORDS_BY_CATEGORY } from '../../../server/compiler/words/vocabulary.ts';
import { helpOf } from '../../../server/compiler/words/word.ts';

const code = (text) => `\`${text}\``;

function table(heads, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('');
}

const plain = (words) =>
  table(
    ['Form', 'Meaning'],
    words.map((word) => [code(word.form ?? word.name), helpOf(word)]),
  );
const linesIn = (...homes) => plain(LINE_WORDS.filter((word) => homes.some((home) => word.homes.includes(home))));

export const TABLES = {
  ...Object.fromEntries(Object.entries(WORDS_BY_CATEGORY).map(([category, words]) => [category, plain(words)])),
  declaration: linesIn('file'),
  expansion: linesIn('expansion'),
  setup: linesIn('setup'),
  player: linesIn('player'),
  scenario: linesIn('scenario', 'phase'),
  puzzle: linesIn('puzzle'),
  given: table(
    ['Name', 'Exists', 'Meaning'],
    [
      ...Object.values(SCOPED).map((word) => [code(word.name), word.exists, helpOf(word)]),
      ...GLOBAL_WORDS.map((word) => [code(word.name), 'everywhere', helpOf(word)]),
    ],
  ),
  property: table(
    ['Of a', 'Property', 'Type', 'Meaning'],
    PROPERTY_WORDS.map((word) => [typeName(word.of), code(`.${word.name}`), typeName(word.type), helpOf(word)]),
  ),
  stat: table(
    ['Stat', 'Of a', 'Meaning'],
    STAT_WORDS.map((word) => [code(word.name), word.of === 'area' ? 'section' : word.of, helpOf(word)]),
  ),
  event: table(
    ['Event', 'About a', 'With `before`', 'Meaning'],
    EVENT_WORDS.map((word) => [code(word.name), word.subject, word.before ? 'yes' : 'no', helpOf(word)]),
  ),
  move: table(
    ['Move', 'By', 'Phase', 'Meaning'],
    Object.values(MOVE_WORDS).map((word) => [code(word.form), word.actor, word.phases?.join(', ') ?? 'any', word.help]),
  ),
};

const MARKED_TABLE = /(<!-- table: (\w+) -->\n<!-- prettier-ignore -->\n)(?:\|.*\n)*/g;

/** The page with each marked table made anew, and the names of those tables. */
export function withTables(page) {
  const names = [...page.matchAll(MARKED_TABLE)].map((match) => match[2]);
  return { names, page: page.replace(MARKED_TABLE, (_, marker, name) => `${marker}${TABLES[name]}`) };
}
