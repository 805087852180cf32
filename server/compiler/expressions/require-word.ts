import { wordKey } from '../../../grammar/keys.ts';
import type { Name } from '../../../grammar/syntax/index.ts';
import type { Candidate } from '../names/symbols.ts';
import { symbolOf, type Word } from '../words/word.ts';
import type { Environment } from './environment.ts';

const KEYS = new WeakMap<readonly Word[], readonly string[]>();

export function findWord<Each extends Word>(name: Name, words: readonly Each[]): Each | null {
  const keys = KEYS.get(words) ?? words.map((word) => wordKey(word.name));
  KEYS.set(words, keys);
  return words[keys.indexOf(name.word)] ?? null;
}

/** The one of these words that a name spells, or null after a report. `what` says what they are. */
export function requireWord<Each extends Word>(
  env: Environment,
  name: Name,
  words: readonly Each[],
  what: string,
): Each | null {
  const { context } = env.compilation;
  const word = findWord(name, words);
  if (word !== null) context.refer(name, symbolOf('word', word));
  else {
    const candidates = (): Candidate[] => words.map((each) => ({ target: symbolOf('word', each), fits: true }));
    const hint = `write one of ${words.map((each) => each.name).join(', ')}.`;
    context.unknown(name, { what, code: 'unknown-word', candidates, hint });
  }
  return word;
}
