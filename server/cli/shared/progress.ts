import { Presets, SingleBar } from 'cli-progress';
import { printable } from '../../render/diagnostics.ts';
import { progressInWords, type ScriptProgress } from '../../render/results/report.ts';

const QUIET_MS: number = 700;
const REDRAW_MS: number = 100;
const WIPE: string = '\r\x1b[K';

/** Shows a bar on a terminal while `work` runs, and turns Ctrl-C into its signal. */
export async function withProgress<Result>(
  total: number,
  work: (onProgress: (done: number, words?: object) => void, signal: AbortSignal) => Promise<Result>,
  format: string = '{bar} {value} of {total} games',
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  process.once('SIGINT', interrupt);
  bar.start(total, 0, { stage: '' });
  try {
    return await work((done, words) => bar.update(done, words), interruption.signal);
  } finally {
    bar.stop();
    process.off('SIGINT', interrupt);
  }
}

/** Shows a line at the foot of a terminal that tells how far a long search has got, under each plan that it finds. */
export async function withStatusLine<Result>(
  work: (onProgress: (progress: ScriptProgress) => void) => Result | Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY) return work(() => undefined);
  let due = performance.now() + QUIET_MS;
  let shown = '';
  try {
    return await work((progress) => {
      if (performance.now() < due) return;
      due = performance.now() + REDRAW_MS;
      const plan = (progress.soFar?.line.details ?? []).map((line) => `    ${printable(line)}\n`).join('');
      if (plan !== shown) stderr.write(`${WIPE}${(shown = plan)}`);
      stderr.write(`${WIPE}${`  ${progressInWords(progress)}`.slice(0, stderr.columns - 1 || undefined)}`);
    });
  } finally {
    stderr.write(WIPE);
  }
}
