/** Mistakes in cards and expressions. */
import type { CodeEntry } from './diagnostic.ts';

export const CARD_CODES = {} as const satisfies Record<string, CodeEntry>;
