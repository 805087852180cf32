/** A line at the foot of a terminal that tells how far a long run has got. */
import type { Progress } from '../../analysis/scenario/findings.ts';
import { figure } from '../../text/english.ts';

const QUIET_MS: number = 700;
const REDRAW_MS: number = 100;
const WIPE: string = '\r\x1b[K';

export function withStatusLine<Result>(work: (onProgress?: (progress: Progress) => void) => Result): Result {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  let due = performance.now() + QUIET_MS;
  try {
    return work(({ stage, done, most }) => {
      if (performance.now() < due) return;
      due = performance.now() + REDRAW_MS;
      stderr.write(`${WIPE}  ${stage}: ${figure(done)} of at most ${figure(most)}`);
    });
  } finally {
    stderr.write(WIPE);
  }
}
