/** The bot that makes any legal move. */
import { candidateMoves, defaultMove, isLegal, verbsOf } from '../../engine/legality.ts';
import type { Decision } from '../../engine/model/decisions.ts';
import type { Move } from '../../engine/model/moves.ts';
import type { State } from '../../engine/model/state.ts';

/** A random whole number from 0 up to, but not including, `count`. */
export type Luck = (count: number) => number;

function takeAny<Item>(items: Item[], luck: Luck): Item | undefined {
  const at = items.length > 1 ? luck(items.length) : 0;
  const [taken, last] = [items[at], items.pop()];
  if (last !== undefined && at < items.length) items[at] = last;
  return taken;
}

/** It picks the verb first, so that a hundred ways to march do not drown the one way to atone. */
export function randomMove(state: State, decision: Decision, luck: Luck): Move {
  const fallback = defaultMove(state, decision);
  const verbs = [...verbsOf(decision)];
  for (let verb = takeAny(verbs, luck); verb !== undefined; verb = takeAny(verbs, luck)) {
    const moves = candidateMoves(state, decision, verb);
    if (verb === fallback.verb) moves.push(fallback);
    for (let move = takeAny(moves, luck); move !== undefined; move = takeAny(moves, luck)) {
      if (move === fallback || isLegal(state, decision, move)) return move;
    }
  }
  return fallback;
}
