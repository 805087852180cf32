/** A move as text that outlasts an edit to the file, as its place in a list would not. */
import { isLegal, type Decision, type Move, type State } from '../../engine/index.ts';
import { fromMentions, withMentions } from '../games/mentions.ts';

export function keyOf(move: Move): string {
  return withMentions(move);
}

/** The move of this key, if it is legal here. No list of legal moves need have it: none has every route or bribe. */
export function moveWithKey(key: string, state: State, decision: Decision): Move | undefined {
  try {
    const move = fromMentions(key, state, decision) as Move | null;
    return move !== null && isLegal(state, decision, move) ? move : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
