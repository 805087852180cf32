import { createToken, Lexer, type CustomPatternMatcherReturn, type IToken, type TokenType } from 'chevrotain';
import { MAX_TOKENS } from '../limits.ts';
import { tooManyTokens } from '../messages.ts';
import { Refusal } from '../problems.ts';
import { QUOTE_MARKS, scanQuoted, scanSingleQuoted, SINGLE_QUOTE_MARKS, type QuotedText } from './quotes.ts';
import type { Sign } from './vocabulary.ts';

const MINUS_SIGNS = ['-', '−', '–', '—', '‐', '‑', '‒'];

/** Each way to type a sign, with what word processors turn it into. U+F0E0 is Word's own arrow. */
export const SIGNS = new Map<string, Sign>([
  ...[...MINUS_SIGNS.map((minus) => `${minus}>`), '-->', '→', '⟶', '➔', '➝', '➞', '\uf0e0'].map(
    (image) => [image, '->'] as const,
  ),
  ...MINUS_SIGNS.map((image) => [image, '-'] as const),
  ...(['==', '!=', '<=', '>=', '<', '>', '=', '+', '*', '/', '{', '}', '(', ')', '[', ']', ',', ':', '.'] as const).map(
    (sign) => [sign, sign] as const,
  ),
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!='],
  ['×', '*'],
  ['÷', '/'],
]);

/** Operators of other languages, with the way to say them here. */
export const FOREIGN_SIGNS = new Map<string, Sign | 'and' | 'or' | 'not'>([
  ['===', '=='],
  ['!==', '!='],
  ['<>', '!='],
  ['=>', '>='],
  ['=<', '<='],
  ['&&', 'and'],
  ['&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
]);

const WORD_START = '[\\p{L}\\p{Nl}_\\p{Extended_Pictographic}\\p{Regional_Indicator}]';
export const WORD_PART = `[\\p{L}\\p{N}\\p{M}_\\p{Extended_Pictographic}\\p{Regional_Indicator}\\p{Emoji_Modifier}\\u00ad\\u200c\\u200d\\u{e0020}-\\u{e007f}]`;

function codes(from: number, to: number, step = 1): number[] {
  return Array.from({ length: Math.ceil((to - from + 1) / step) }, (_, index) => from + index * step);
}

// Chevrotain files first characters above 255 in buckets, so a sample of each bucket stands for all of them.
const NON_ASCII = [...codes(128, 255), ...codes(256, 0xffff, 128), 0xffff];

type Matcher = (text: string, offset: number, tokens: IToken[]) => CustomPatternMatcherReturn | RegExpExecArray | null;

function custom(name: string, firstCharacters: (string | number)[], match: Matcher): TokenType {
  const pattern: Matcher = (text, offset, tokens) => {
    if (tokens.length >= MAX_TOKENS) throw new Refusal(tooManyTokens());
    return match(text, offset, tokens);
  };
  return createToken({ name, pattern, line_breaks: false, start_chars_hint: firstCharacters });
}

/** Chevrotain drops the `u` flag of a plain pattern. */
function unicode(source: string, flags = 'uy'): Matcher {
  const pattern = new RegExp(source, flags);
  return (text, offset) => {
    pattern.lastIndex = offset;
    return pattern.exec(text);
  };
}

function restOfLine(opening: string): Matcher {
  return unicode(`${opening}[^\\r\\n]*`, 'y');
}

function quoted(scan: (text: string, start: number) => QuotedText, marks: string): Matcher {
  return (text, offset) => {
    if (!marks.includes(text.charAt(offset))) return null;
    const { end, closed } = scan(text, offset);
    const match: CustomPatternMatcherReturn = [text.slice(offset, end)];
    match.payload = closed;
    return match;
  };
}

// Without this, a file of unclosed comments would be searched to its end once for each.
const lastCommentEnd = new WeakMap<IToken[], number>();

function blockComment(text: string, offset: number, tokens: IToken[]): CustomPatternMatcherReturn | null {
  if (!text.startsWith('/*', offset)) return null;
  const lastEnd = lastCommentEnd.get(tokens) ?? text.lastIndexOf('*/');
  lastCommentEnd.set(tokens, lastEnd);
  return lastEnd < offset + 2 ? null : [text.slice(offset, text.indexOf('*/', offset + 2) + 2)];
}

function anyOf(images: string[]): string {
  const longestFirst = images.toSorted((a, b) => b.length - a.length);
  return longestFirst.map((image) => image.replace(/[+*.|(){}[\]]/g, '\\$&')).join('|');
}

const DIGITS = codes(48, 57);
const signImages = [...SIGNS.keys(), ...FOREIGN_SIGNS.keys()];

/** The shapes of text, in the order in which they are tried. */
export const Shape = {
  space: createToken({
    name: 'space',
    pattern: /[ \t\v\f\u00a0\u1680\u2000-\u200b\u200e\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]+/,
    group: Lexer.SKIPPED,
  }),
  lineBreak: createToken({ name: 'lineBreak', pattern: /[\r\n]+/ }),
  lineComment: custom('lineComment', ['/'], restOfLine('//')),
  blockComment: custom('blockComment', ['/'], blockComment),
  unclosedComment: custom('unclosedComment', ['/'], restOfLine('/\\*')),
  hashComment: custom('hashComment', ['#'], restOfLine('#')),
  quoted: custom('quoted', [...QUOTE_MARKS], quoted(scanQuoted, QUOTE_MARKS)),
  singleQuoted: custom('singleQuoted', [...SINGLE_QUOTE_MARKS], quoted(scanSingleQuoted, SINGLE_QUOTE_MARKS)),
  dice: custom('dice', [...DIGITS, 'd', 'D'], unicode(`\\d*[dD]\\d+(?!${WORD_PART})`)),
  ordinal: custom('ordinal', DIGITS, unicode(`\\d+(?:[sS][tT]|[nNrR][dD]|[tT][hH])(?!${WORD_PART})`)),
  number: createToken({ name: 'number', pattern: /\d+(?:\.\d+)?(?:[ \u00a0\u202f]?%)?/ }),
  sign: custom(
    'sign',
    signImages.map((image) => image.charAt(0)),
    unicode(anyOf(signImages)),
  ),
  word: custom(
    'word',
    [...codes(65, 90), ...codes(97, 122), '_', ...NON_ASCII],
    unicode(`${WORD_START}(?:${WORD_PART}|['’](?=\\p{L})){0,999}`),
  ),
  unknown: custom('unknown', [...codes(0, 127), ...NON_ASCII], unicode('[^]')),
};

const lexer = new Lexer(Object.values(Shape), { positionTracking: 'onlyOffset', ensureOptimizations: true });

export function scan(text: string): IToken[] {
  return lexer.tokenize(text).tokens;
}
