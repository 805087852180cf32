import { Presets, SingleBar } from 'cli-progress';

/** Shows a bar on a terminal while `work` runs, and turns Ctrl-C into its signal. */
export async function withProgress<Result>(
  games: number,
  work: (onProgress: (played: number) => void, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const format = '{bar} {value} of {total} games';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  process.once('SIGINT', interrupt);
  bar.start(games, 0);
  try {
    return await work((played) => bar.update(played), interruption.signal);
  } finally {
    bar.stop();
    process.off('SIGINT', interrupt);
  }
}
