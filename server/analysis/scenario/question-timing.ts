/** When an `expect` or `show` in a phase's block is read. */
import type { BlockLine } from '../../compiler/scripts/model.ts';
import { pendingDecision, type DecisionKind } from '../../engine/model/decisions.ts';
import type { State } from '../../engine/model/state.ts';
import { isWaiting, type Cursor } from './cursor.ts';

/** Decisions that belong to the move before them. */
const FOLLOW_UPS: ReadonlySet<DecisionKind> = new Set([
  'aim',
  'choose',
  'may',
  'reorder',
  'reaction',
  'route',
  'plot',
  'flee',
  'escape',
]);

/** Whether a move has run its course. `floor` is how long the agenda was beneath its decision. */
export function hasResolved(state: State, floor: number): boolean {
  const pending = state.agenda.length - floor;
  const decision = pendingDecision(state);
  return pending <= 0 || (pending === 1 && decision !== null && !FOLLOW_UPS.has(decision.kind));
}

/**
 * The index of the first unread question with no move waiting above it, or -1. While a move resolves, `limit` is the
 * line that is about to be taken, since a question is read before the lines below it. Else it is the block's length.
 */
export function questionToRead(
  lines: readonly BlockLine[],
  cursor: Cursor,
  state: State,
  limit: number,
  isAtEnd: boolean,
): number {
  for (let at = 0; at < limit; at++) {
    const line = lines[at];
    if (line === undefined || line.kind === 'dice' || line.kind === 'draws') continue;
    if (!isWaiting(line, cursor.used[at], state)) continue;
    if (line.kind !== 'move') return at;
    if (!isAtEnd || line.mode !== 'try') break;
  }
  return -1;
}
