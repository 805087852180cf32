import { Presets, SingleBar } from 'cli-progress';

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
