import { nameKey } from './keys.ts';
import { scan, Shape } from './lexer/scanner.ts';
import { keywordOf } from './lexer/vocabulary.ts';

/** Any text in quotes, so that it reads back the same. A line break of any kind is written `\n`. */
export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(/\r\n?|\n/g, '\\n')}"`;
}

/** A name as it can stand anywhere in a file: bare if it is one word and no keyword, and otherwise quoted. */
export function writeName(name: string): string {
  const [first] = scan(name);
  const isOneWord = first?.tokenType === Shape.word && first.image === name;
  return isOneWord && !keywordOf(nameKey(name)) ? name : quote(name);
}
