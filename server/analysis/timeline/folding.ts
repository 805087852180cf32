/** Which events make a step of their own on a timeline. */
import { comparePieces, type GameEvent } from '../../engine/index.ts';

/** Whether the same thing has happened to a like piece. */
export function repeats(before: GameEvent | undefined, event: GameEvent): boolean {
  if (before?.kind !== event.kind || !('piece' in before) || !('piece' in event)) return false;
  return comparePieces(before.piece, event.piece) === 0;
}

/** A pick is told by what comes of it, and nothing is decided in an idle decision. */
export function isSilent(event: GameEvent): boolean {
  return event.kind === 'pick' || (event.kind === 'move' && event.decision.idle === true);
}

function drawsAgain(before: GameEvent | undefined, event: GameEvent): boolean {
  return before?.kind === 'drew' && event.kind === 'drew' && before.seat === event.seat && before.from === event.from;
}

export function folded(events: readonly GameEvent[]): GameEvent[][] {
  const runs: GameEvent[][] = [];
  for (const event of events.filter((each) => !isSilent(each))) {
    const last = runs.at(-1);
    if (last && (repeats(last[0], event) || drawsAgain(last[0], event))) last.push(event);
    else runs.push([event]);
  }
  return runs;
}
