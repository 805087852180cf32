/** What the commands that measure balance do around their long run. */
import { DEFAULT_SETTINGS } from '../../analysis/validation/defaults.ts';
import { filesBehind, type Input } from '../../app/inputs.ts';
import type { RunOptions } from '../../app/validation/running.ts';
import { PAGE_MARK } from '../../render/validation/page.ts';
import type { BalanceOptions } from '../shared/balance-options.ts';
import { refuseToReplace, writeWhole, type Replacing } from '../shared/output.ts';
import { withProgress } from '../shared/progress.ts';

const REPORT: Replacing = {
  isEarlier: (contents) => contents.length === 0 || contents.includes(PAGE_MARK),
  advice: 'It is not a validation report, so name another file with --html.',
};

export function measuring<Result>(
  inputs: readonly Input[],
  options: BalanceOptions & { readonly positions?: number },
  work: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  const { positions = DEFAULT_SETTINGS.positions, games, players, seed, workers, html } = options;
  // Before the long run, not after it.
  if (html !== undefined) refuseToReplace(html, inputs.flatMap(filesBehind), REPORT);
  return withProgress(
    1,
    (update, signal) =>
      work({
        settings: { positions, games, players, seed },
        workers,
        signal,
        onProgress: ({ stage, share }) => update(share, { stage }),
      }),
    '{bar} {percentage}% {stage}',
  );
}

export function writeReport(file: string | undefined, contents: () => string): void {
  if (file === undefined) return;
  writeWhole(file, contents());
  console.error(`Wrote ${file}.`);
}
