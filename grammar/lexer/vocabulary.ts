import { createToken, Lexer, type IToken, type TokenType } from 'chevrotain';
import { wordKey } from '../keys.ts';
import type { Span } from '../syntax/index.ts';

/** Reserved in the singular and in the plural. */
export const KINDS = [
  'legions',
  'hellhounds',
  'lieutenants',
  'units',
  'pieces',
  'daemons',
  'players',
  'sections',
  'circles',
  'cards',
] as const;

/** Reserved only as spelled here, so `rolls` is free for a user's name. */
export const RESERVED_WORDS = [
  'your',
  'enemy',
  'neutral',
  'not',
  'and',
  'or',
  'in',
  'of',
  'at',
  'where',
  'roll',
  'test',
] as const;

/** Keywords only where the grammar looks for them. Anywhere else they are names. The forms of effects add more. */
// prettier-ignore
const SOFT_KEYWORDS = [
  // Declarations and cards
  'arcana', 'hell', 'define', 'setup', 'scenario', 'puzzle', 'expansion', 'import', 'replaces', 'author', 'version',
  'removes', 'cost', 'minor', 'timing', 'requires', 'target', 'effect', 'flavour', 'text', 'art', 'event', 'permanent',
  'phenomenon', 'place', 'rank', 'skulls', 'stars', 'hearts', 'tags', 'skill', 'bonus', 'capacity', 'souls', 'depth',
  'attack', 'save', 'waive', 'list', 'copy',
  'variant', 'victory', 'no', 'reverse',
  // Units and hellhounds
  'upkeep', 'move', 'unleash',
  // Statements
  'let', 'set', 'if', 'then', 'else', 'for', 'repeat', 'do', 'stop', 'once', 'per', 'may', 'pay', 'choose', 'one',
  'option', 'each', 'secretly', 'table', 'until', 'attach', 'next', 'modify', 'forbid', 'on', 'before', 'protect',
  'counter', 'free', 'action', 'manual', 'create', 'recruit', 'while', 'to', 'from', 'by', 'with', 'dice', 'this', 'top',
  'all', 'bottom', 'deck', 'earth', 'start', 'end', 'phase', 'turn', 'battle', 'round', 'game',
  'link', 'wall', 'between', 'worded',
  // Setups
  'favours', 'disfavours', 'controls', 'won', 'invaded', 'hand', 'incapacitated', 'eliminated', 'resting', 'extra', 'as', 'steered',
  'seed', 'house', 'deal', 'track', 'reserve', 'shuffled', 'box', 'kennel', 'none', 'lasting', 'part',
  // Scenarios and puzzles
  'petition', 'play', 'bots', 'expect', 'show', 'solver', 'after', 'goal', 'hint',
  'opponents', 'solution', 'vary',
  // Moves
  'try', 'always', 'cannot', 'because', 'pass', 'good', 'walk', 'cast', 'first', 'second', 'atone', 'conspire', 'playing', 'evil',
  'deeds', 'march', 'drop', 'handler', 'continue', 'halt', 'disband', 'bribing', 'join', 'court', 'via', 'raise', 'tame',
  'buy', 'hire', 'refuse', 'deserter', 'flee', 'stay', 'escape', 'react', 'allow', 'accept', 'decline', 'redeem', 'keep',
  'leave', 'unpaid', 'finish', 'use', 'side', 'nobody', 'nothing', 'hold', 'spells', 'Lilith', 'take', 'draw', 'discard',
  'convert', 'neutralize', 'swap', 'steer', 'send',
] as const;

/** Spellings that share a token with a word above. */
const OTHER_FORMS = ['discards', 'places', 'turns', 'phases', 'rounds', 'legion', 'card', 'circle'] as const;

export const OPERATORS = ['+', '-', '*', '/', '==', '!=', '<', '<=', '>', '>=', '='] as const;
const PUNCTUATION = ['{', '}', '(', ')', '[', ']', ',', ':', '.', '->'] as const;
const OTHER_TOKENS = ['Number', 'Ordinal', 'Dice', 'LineBreak', 'EndOfFile'] as const;
const CATEGORIES = ['AnyName', 'Name', 'Word', 'Kind', 'Reserved', 'Operator'] as const;

export type Keyword = (typeof KINDS | typeof RESERVED_WORDS | typeof SOFT_KEYWORDS | typeof OTHER_FORMS)[number];
export type Sign = (typeof OPERATORS | typeof PUNCTUATION)[number];
/** A token type, or a category. A `Name` is quoted or not reserved, a `Word` is not quoted, and `AnyName` is either. */
export type Terminal = Keyword | Sign | 'PlainWord' | 'Quoted' | (typeof OTHER_TOKENS | typeof CATEGORIES)[number];

export interface Token extends IToken, Span {
  tokenType: TokenType;
  /** What it was lexed as: a sign in its plain form, a keyword as listed here, `PlainWord`, `Number` and so on. */
  terminal: Terminal;
  /** The word, or what stands between the quotes. */
  text: string;
  key: string;
  word: string;
  /** The same for all tokens of one line of text, and higher further down. Not a line number. */
  line: number;
  /** The width of the space that its line opens with. */
  indent: number;
  /** What the parser took it for: a minus `sign`, a `joined` part of a hyphenated word, the `(` of `arguments`. */
  role?: 'keyword' | 'sign' | 'joined' | 'arguments';
  startsStatement: boolean;
}

const types = new Map<Terminal, TokenType>();

export function tokenType(terminal: Terminal): TokenType {
  const type = types.get(terminal);
  if (!type) throw new Error(`No token is defined for ${terminal}`);
  return type;
}

function define(terminals: readonly Terminal[], categories: Terminal[] = []): void {
  for (const name of terminals) {
    // Chevrotain works out all categories again for each token that is made with some, which slows the start.
    // One such token tells it that there are any, and it finds the rest when the parser is built.
    const own = categories.map(tokenType);
    const type = createToken({ name, pattern: Lexer.NA, categories: name === 'Quoted' ? own : [] });
    types.set(name, Object.assign(type, { CATEGORIES: own }));
  }
}

const SOFT: Terminal[] = ['AnyName', 'Name', 'Word'];
const RESERVED: Terminal[] = ['AnyName', 'Word', 'Reserved'];

define(CATEGORIES);
define(['PlainWord', ...SOFT_KEYWORDS], SOFT);
define(['Quoted'], ['AnyName', 'Name']);
define(KINDS, [...RESERVED, 'Kind']);
define(['and', 'or', 'in'], [...RESERVED, 'Operator']);
define(
  RESERVED_WORDS.filter((word) => !types.has(word)),
  RESERVED,
);
define(OPERATORS, ['Operator']);
define([...PUNCTUATION, ...OTHER_TOKENS]);

export function vocabulary(): TokenType[] {
  return [...new Set(types.values())];
}

const keywordsByWord = new Map<string, Keyword>([...KINDS, ...SOFT_KEYWORDS].map((word) => [wordKey(word), word]));
const reservedByKey = new Map<string, Keyword>(RESERVED_WORDS.map((word) => [word, word]));

/** The keyword that a word spells, given its `nameKey` and its `wordKey`. */
export function keywordOf(key: string, word = wordKey(key)): Keyword | undefined {
  return reservedByKey.get(key) ?? keywordsByWord.get(word);
}

/** Makes a keyword of a word that is none yet. It is a soft one, so it stays free for users' names. */
export function declareKeyword(word: string): Keyword {
  const [spelling, known] = [word as Keyword, keywordOf(word)];
  if (known) types.set(spelling, tokenType(known));
  else {
    define([spelling], SOFT);
    keywordsByWord.set(wordKey(word), spelling);
  }
  return spelling;
}

OTHER_FORMS.forEach(declareKeyword);

export function softKeywords(): Keyword[] {
  return [...keywordsByWord.values()].slice(KINDS.length);
}

/** Has the parser take a mistyped word for a keyword, while `read` runs. */
export function readAs<Result>(token: Token, keyword: string, read: () => Result): Result {
  const [{ tokenType: written, tokenTypeIdx }, meant] = [token, tokenType(keyword as Keyword)];
  Object.assign(token, { tokenType: meant, tokenTypeIdx: meant.tokenTypeIdx });
  const result = read();
  Object.assign(token, { tokenType: written, tokenTypeIdx });
  return result;
}

export function matches(token: Token, terminal: Terminal): boolean {
  const type = tokenType(terminal);
  return token.tokenType === type || token.tokenType.CATEGORIES?.includes(type) === true;
}

/** Whether a line goes on after this token. */
export function continuesLine(token: Token): boolean {
  return token.terminal === ',' || token.terminal === '->' || matches(token, 'Operator');
}

export function makeToken(
  terminal: Terminal,
  image: string,
  start: number,
  at: { line: number; indent: number },
): Token {
  const type = tokenType(terminal);
  return {
    image,
    startOffset: start,
    tokenType: type,
    tokenTypeIdx: type.tokenTypeIdx ?? 0,
    terminal,
    start,
    end: start + image.length,
    text: image,
    key: '',
    word: '',
    line: at.line,
    indent: at.indent,
    role: undefined,
    startsStatement: false,
  };
}
