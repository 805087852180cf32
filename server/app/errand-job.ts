/** Runs one of a puzzle's errands, as a worker thread does it. */
import { fromMentions, withMentions } from '../analysis/games/mentions.ts';
import { runErrand, type Errand } from '../analysis/solver/errands.ts';
import { createState } from '../engine/index.ts';
import type { JobContext } from './pool/messages.ts';

export interface ErrandOrder {
  readonly path: string;
  /** Among the file's scripts. */
  readonly index: number;
  /** With mentions, as the result is. */
  readonly errand: string;
}

/** Null where the plan names what only play brings into the position. */
export function errand({ path, index, ...order }: ErrandOrder, { workspace, checkpoint }: JobContext): string | null {
  const puzzle = workspace.compile(path).scripts[index];
  if (puzzle?.kind !== 'puzzle') throw new Error('The file has changed.');
  const asked = fromMentions(order.errand, createState(puzzle.setup), puzzle.setup) as Errand | null;
  return asked && withMentions(runErrand(puzzle, asked, checkpoint));
}
