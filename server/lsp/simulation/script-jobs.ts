/** The slow work on scripts and cards, as a worker thread does it. */
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { RunOptions, ScriptReport } from '../../render/results/report.ts';
import { runScript } from '../../render/results/run-script.ts';
import { writeTryout } from '../../source/tryout.ts';
import type { JobContext } from '../jobs/messages.ts';

export type Progress = Parameters<NonNullable<RunOptions['onProgress']>>[0];

export interface ScriptOrder extends Pick<RunOptions, 'budget' | 'samples' | 'coverage' | 'advises'> {
  readonly path: string;
  /** Among the file's scripts. */
  readonly index: number;
  /** In milliseconds: how long it may take before it is given up. */
  readonly patience?: number;
}

interface TryoutOrder {
  readonly path: string;
  readonly card: string;
  readonly kind: CardSymbol['kind'];
  readonly scenario: string;
}

class OutOfPatience extends Error {}

/** Null if it was given up. */
function run(order: ScriptOrder, { workspace, report }: JobContext<Progress>): ScriptReport | null {
  const { path, index, patience = Infinity, ...options } = order;
  const { scripts, source } = workspace.compile(path);
  const script = scripts[index];
  if (script === undefined) throw new Error('The file has changed.');
  const deadline = performance.now() + patience;
  const onProgress = (progress: Progress): void => {
    report(progress);
    if (performance.now() > deadline) throw new OutOfPatience();
  };
  try {
    const textOf = (file: string): string | undefined => workspace.textOf(file);
    return runScript(script, { ...options, source, textOf, onProgress });
  } catch (error) {
    if (error instanceof OutOfPatience) return null;
    throw error;
  }
}

function tryout({ path, card, kind, scenario }: TryoutOrder, { workspace }: JobContext): string | null {
  const file = workspace.compile(path);
  const symbol = file.lookup(card, [kind]);
  return symbol && writeTryout(file, symbol, scenario);
}

export const SCRIPT_JOBS = { run, tryout };

export type ScriptJobs = typeof SCRIPT_JOBS;
