/** The help for a keyword, which depends on the kind of block that it stands in. */
import { wordKey } from '../../grammar/keys.ts';
import type { SyntaxNode } from '../../grammar/walk.ts';
import { LINE_WORDS, type Home } from '../compiler/setups/setup-words.ts';
import { VOCABULARY, type Category } from '../compiler/words/vocabulary.ts';
import { helpOf } from '../compiler/words/word.ts';
import { snippetFromForm } from './snippets.ts';

/** `card` is a card's own block, and `code` any block of effects. */
export type Setting = Home | 'card' | 'code';

export interface Help {
  readonly form: string;
  readonly help: string;
  readonly snippet: string;
}

const SETTINGS: Partial<Record<SyntaxNode['kind'], Setting>> = {
  setup: 'setup',
  scenario: 'scenario',
  puzzle: 'puzzle',
  expansion: 'expansion',
  circle: 'circle',
  player: 'player',
  neutral: 'player',
  phase: 'phase',
  scriptIf: 'phase',
  solution: 'scenario',
  arcana: 'card',
  hell: 'card',
  variant: 'card',
  daemon: 'card',
  lieutenant: 'card',
  unit: 'card',
  section: 'card',
  action: 'card',
};

const CODE_CATEGORIES: readonly Category[] = ['statement', 'effect', 'lasting'];

/** Keywords that start no line. */
const INNER_WORDS: Readonly<Record<string, readonly [form: string, help: string]>> = {
  try: ['ACTOR: try MOVE', 'Makes the move if it is legal, and does not mind if it is illegal or never asked for.'],
  always: ['ACTOR: always MOVE', 'A standing order: makes the move each time that it is legal in this phase.'],
  cannot: [
    'ACTOR: cannot MOVE [because REASON]',
    'Passes only if the actor gets this decision and the move is illegal.',
  ],
  because: ['because REASON', 'Why the move must be illegal: a rule id, `cost`, `requires`, `target` or `forbid`.'],
  your: ['your KIND', 'Only those that belong to `you`.'],
  enemy: ['enemy KIND', 'Only those that do not belong to `you`. Independent pieces are enemies too. (Rule G1.)'],
  neutral: ['neutral KIND', 'Only those that belong to no player. (Rule G1.)'],
  where: ['… where TRUTH', 'Only those for which this holds. The one in question is `it`, or the name being bound.'],
  roll: ['roll N dice', 'Rolls that many dice, and gives the list of their faces.'],
  test: ['test N', 'Rolls a die, and holds if it is N or less. (Rule G2.)'],
  and: ['TRUTH and TRUTH', 'Holds if both do.'],
  or: ['TRUTH or TRUTH', 'Holds if either does.'],
  not: ['not TRUTH', 'Holds if the other does not.'],
};

/** Completion asks about every keyword at each keystroke, so the keys are worked out once. */
function finderOf<Word extends { readonly name: string }>(words: readonly Word[]): (key: string) => Word[] {
  const keys = words.map(({ name }) => wordKey(name));
  return (key) => words.filter((_, at) => keys[at] === key);
}

const lineWordsNamed = finderOf(LINE_WORDS);
const cardWordsNamed = finderOf(VOCABULARY);

/** Of the innermost block around an offset. `path` is the nodes around it, outermost first. */
export function settingAt(path: readonly SyntaxNode[], offset: number, text: string): Setting {
  const isAround = (node: SyntaxNode): boolean =>
    node.kind === 'block' && node.start < offset && (offset < node.end || text[node.end - 1] !== '}');
  const owner = path[path.findLastIndex(isAround) - 1];
  return owner === undefined ? 'file' : (SETTINGS[owner.kind] ?? 'code');
}

/** Each form of line that starts with this keyword here. */
export function lineHelp(keyword: string, setting: Setting): Help[] {
  // A free action is a form of `action`.
  const key = wordKey(keyword).replace(/^free$/, 'action');
  if (setting !== 'card' && setting !== 'code') {
    const homes: Home[] = setting === 'scenario' || setting === 'puzzle' ? [setting, 'setup'] : [setting];
    return lineWordsNamed(key).filter((word) => word.homes.some((home) => homes.includes(home)));
  }
  const named = cardWordsNamed(key);
  const [lines, code] = [
    named.filter(({ category }) => category === 'line'),
    named.filter(({ category }) => CODE_CATEGORIES.includes(category)),
  ];
  const words = lines.length > 0 && (setting === 'card' || code.length === 0) ? lines : code;
  return words.map((word) => ({
    form: word.form,
    help: helpOf(word),
    snippet: snippetFromForm(word.form.replace(`[${keyword}]`, keyword)),
  }));
}

export function innerHelp(keyword: string): Help[] {
  const entry = Object.hasOwn(INNER_WORDS, keyword) ? INNER_WORDS[keyword] : undefined;
  return entry ? [{ form: entry[0], help: entry[1], snippet: keyword }] : [];
}
