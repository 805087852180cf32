import { distance } from 'fastest-levenshtein';
import { nameKey } from './keys.ts';

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

/** The item that was most likely meant, if any is near enough to be a slip of the fingers. */
export function closest<Item>(
  written: string,
  items: Iterable<Item>,
  nameOf: (item: Item) => string,
  mostSlips?: number,
): Item | null {
  const key = nameKey(written);
  let best: Item | null = null;
  let bestDistance = (mostSlips ?? Math.min(Math.floor((key.length + 1) / 3), 4)) + 1;
  for (const item of items) {
    const other = nameKey(nameOf(item));
    if (Math.abs(other.length - key.length) >= bestDistance) continue;
    const edits = distance(key, other);
    // Two letters that changed places are one slip.
    const slips = edits === 2 && sortedLetters(key) === sortedLetters(other) ? 1 : edits;
    if (slips < bestDistance) [best, bestDistance] = [item, slips];
  }
  return best;
}
