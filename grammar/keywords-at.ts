import { WORD_PART } from './lexer/scanner.ts';
import type { Grammar } from './parse.ts';

export interface OfferedKeyword {
  keyword: string;
  /** A whole line or move that starts with the keyword. Absent for one that goes on with a line, such as `to`. */
  example?: string;
}

const PLACEHOLDER = '__';
const LONGEST_WORD = 100;
const WORD_BEFORE = new RegExp(`${WORD_PART}*$`, 'u');
const WORD_AFTER = new RegExp(`^${WORD_PART}*`, 'u');

/** The keywords that could stand at a cursor, in place of any word that it touches. The text need not parse. */
export function offeredKeywords(grammar: Grammar, text: string, offset: number): OfferedKeyword[] {
  const start = offset - (WORD_BEFORE.exec(text.slice(Math.max(0, offset - LONGEST_WORD), offset))?.[0].length ?? 0);
  const end = offset + (WORD_AFTER.exec(text.slice(offset, offset + LONGEST_WORD))?.[0].length ?? 0);
  const offered = new Map<string, OfferedKeyword>();
  grammar.parse(text.slice(0, start) + PLACEHOLDER + text.slice(end), {
    offset: start,
    offer: (keyword, example) => {
      if (/^\p{L}/u.test(keyword) && !offered.has(keyword)) offered.set(keyword, { keyword, example });
    },
  });
  return [...offered.values()];
}
