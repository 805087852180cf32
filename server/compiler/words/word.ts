/** What every word of the language carries, for the checker, the editor and the reference page alike. */
import { wordKey } from '../../../grammar/keys.ts';
import type { WordSymbol } from '../names/symbols.ts';

export interface Word {
  readonly name: string;
  /** How it is written, where that is more than its name. */
  readonly form?: string;
  /** Markdown, in whole sentences. */
  readonly help: string;
  /** The id of the rule that it touches. */
  readonly rule?: string;
}

/** Finds words by `wordKey`, so in any case, number or spelling. */
export function byKey<Each extends Word>(words: readonly Each[]): ReadonlyMap<string, Each> {
  return new Map(words.map((word) => [wordKey(word.name), word]));
}

export function helpOf(word: Word): string {
  return word.rule === undefined ? word.help : `${word.help} (Rule ${word.rule}.)`;
}

export function symbolOf(kind: WordSymbol['kind'], word: Word, detail: string | undefined = word.form): WordSymbol {
  return { kind, name: word.name, help: helpOf(word), detail };
}
