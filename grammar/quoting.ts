import { nameKey } from './keys.ts';
import { QUOTE_MARKS } from './lexer/quotes.ts';
import { scan, Shape } from './lexer/scanner.ts';
import { keywordOf } from './lexer/vocabulary.ts';

const NEEDS_ESCAPE = new RegExp(`"|\\\\(?=[\\\\${QUOTE_MARKS}]|$)`, 'g');

/** Any text as a quoted name. A line break cannot stand in quotes, and becomes a space. */
export function quote(text: string): string {
  return `"${text.replace(/[\r\n]+/g, ' ').replace(NEEDS_ESCAPE, '\\$&')}"`;
}

/** A name as it can stand anywhere in a file: bare if it is one word and no keyword, and otherwise quoted. */
export function writeName(name: string): string {
  const [first] = scan(name);
  const isOneWord = first?.tokenType === Shape.word && first.image === name;
  return isOneWord && !keywordOf(nameKey(name)) ? name : quote(name);
}
