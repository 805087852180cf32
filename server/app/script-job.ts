/** Runs a script, as a worker thread does it. */
import type { ScriptProgress, ScriptReport } from '../render/results/report.ts';
import type { JobContext } from './pool/messages.ts';
import { runScriptOf, type RunOptions } from './run-script.ts';

export interface ScriptOrder extends Pick<RunOptions, 'budget' | 'samples' | 'coverage' | 'advises' | 'explains'> {
  readonly path: string;
  /** Among the file's scripts. */
  readonly index: number;
  /** In milliseconds: how long it may take before it is given up. */
  readonly patience?: number;
}

class OutOfPatience extends Error {}

/** Null if it was given up. */
export function script(order: ScriptOrder, { workspace, report }: JobContext<ScriptProgress>): ScriptReport | null {
  const { path, index, patience = Infinity, ...options } = order;
  const file = workspace.compile(path);
  const found = file.scripts[index];
  if (found === undefined) throw new Error('The file has changed.');
  const deadline = performance.now() + patience;
  const onProgress = (progress: ScriptProgress): void => {
    report(progress);
    if (performance.now() > deadline) throw new OutOfPatience();
  };
  try {
    return runScriptOf({ workspace, file }, found, { ...options, onProgress });
  } catch (error) {
    if (error instanceof OutOfPatience) return null;
    throw error;
  }
}
