import { PlayError } from '../../../engine/index.ts';

/** Asks a card a question that play itself did not ask, so that an error in the answer is not the game's. */
export function unlessFaulty<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof PlayError) return undefined;
    throw error;
  }
}
