/** What cards have to do with each other. Validation tries a card that stirs a topic with those that heed it. */
import type { Happening, Stat } from '../../engine/index.ts';

export type Topic = Happening | Stat | 'souls' | `counter ${string}`;

const OF_HEAPS: Readonly<Record<string, Topic>> = { soul: 'souls', favour: 'favoured', disfavour: 'disfavoured' };

/** `word` is the `wordKey` of a resource or a counter. */
export function topicOfHeap(word: string): Topic {
  return OF_HEAPS[word] ?? `counter ${word}`;
}
