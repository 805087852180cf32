import { distance } from 'fastest-levenshtein';
import { matches, type Token } from '../lexer/vocabulary.ts';

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

function mistakesBetween(written: string, word: string): number {
  if (Math.abs(written.length - word.length) > 2) return Infinity;
  const edits = distance(written, word);
  // Two letters that changed places are one slip of the hand.
  return edits === 2 && sortedLetters(written) === sortedLetters(word) ? 1 : edits;
}

/** The word that the writer most likely meant by this token, if any is close. */
export function closestWord<Word extends string>(token: Token, words: Iterable<Word>): Word | undefined {
  if (!matches(token, 'Word') || token.key.length < 2) return undefined;
  let closest: Word | undefined;
  let fewest = token.key.length > 5 ? 3 : 2;
  for (const word of words) {
    const mistakes = /^\p{Ll}/u.test(word) ? mistakesBetween(token.key, word) : Infinity;
    if (mistakes < fewest) [closest, fewest] = [word, mistakes];
  }
  return closest;
}
