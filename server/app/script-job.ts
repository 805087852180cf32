/** Runs a script, with other threads for a puzzle's errands. */
import { fromMentions, withMentions } from '../analysis/games/mentions.ts';
import type { Errand, ErrandResult } from '../analysis/solver/errands.ts';
import { createState } from '../engine/index.ts';
import type { ScriptProgress, ScriptReport } from '../render/results/report.ts';
import type { JobContext } from './pool/messages.ts';
import { WorkerPool } from './pool/pool.ts';
import { runningIn, type RunOptions } from './run-script.ts';

export interface ScriptOrder extends Pick<
  RunOptions,
  'budget' | 'samples' | 'coverage' | 'advises' | 'explains' | 'tellsGame'
> {
  readonly path: string;
  /** Among the file's scripts. */
  readonly index: number;
  /** In milliseconds: how long it may take before it is given up. */
  readonly patience?: number;
  /** How many threads it may start. */
  readonly helpers?: number;
}

class OutOfPatience extends Error {}

/** Null if it was given up. */
export async function script(
  order: ScriptOrder,
  { workspace, report }: Pick<JobContext<ScriptProgress>, 'workspace' | 'report'>,
): Promise<ScriptReport | null> {
  const { path, index, patience = Infinity, helpers = 0, ...options } = order;
  const file = workspace.compile(path);
  const found = file.scripts[index];
  if (found === undefined) throw new Error('The file has changed.');
  const deadline = performance.now() + patience;
  const onProgress = (progress: ScriptProgress): void => {
    report(progress);
    if (performance.now() > deadline) throw new OutOfPatience();
  };
  let pool: WorkerPool | undefined;
  const sent = new Map<Errand, Promise<string | null>>();
  const onErrand = (errand: Errand): void => {
    if (helpers < 1) return;
    pool ??= WorkerPool.frozenAt({ workspace, file }, helpers);
    // One that fails is run again here, where a card's error can be told with its place.
    sent.set(
      errand,
      pool.run('errand', { path, index, errand: withMentions(errand) }).catch(() => null),
    );
  };
  try {
    const work = runningIn({ workspace, file }, found, { ...options, onProgress, onErrand });
    for (let step = work.next(null); ;) {
      if (step.done) return step.value;
      const result = await sent.get(step.value);
      step = work.next(result ? (fromMentions(result, createState(found.setup), found.setup) as ErrandResult) : null);
    }
  } catch (error) {
    if (error instanceof OutOfPatience) return null;
    throw error;
  } finally {
    await pool?.close();
  }
}
