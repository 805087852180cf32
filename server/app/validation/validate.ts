/** Validates an expansion on all cores. */
import path from 'node:path';
import { DEFAULT_SETTINGS } from '../../analysis/validation/defaults.ts';
import { Inspection } from '../../analysis/validation/inspection.ts';
import type { Settings } from '../../analysis/validation/jobs.ts';
import { Roster } from '../../analysis/validation/roster.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { ScriptReport } from '../../render/results/report.ts';
import type { Validation } from '../../render/validation/report.ts';
import { resultsOf } from '../../render/validation/results.ts';
import { WorkerPool } from '../pool/pool.ts';
import { filesOf, scriptsOf, type AllJobs, type Order } from './orders.ts';

export interface ValidationOptions {
  readonly settings?: Settings;
  readonly workers?: number;
  /** Once it aborts, the results so far are given. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { readonly stage: string; readonly share: number }) => void;
}

const STAGES: Readonly<Record<keyof AllJobs, string>> = {
  scripts: 'running scenarios and puzzles',
  exercise: 'trying each card',
  reproduce: 'shrinking faults',
  wholeGames: 'playing whole games',
  pairedGames: 'measuring balance',
};

function nameOf(files: readonly CompiledFile[], file: CompiledFile): string {
  const [only, other] = files.flatMap(({ expansion }) => expansion ?? []);
  const named = file.expansion ?? (other === undefined ? only : undefined);
  return named?.name ?? path.basename(file.path.replace(/.\*$/, ''));
}

/** Throws UnreadableFile. */
export async function validate(
  workspace: Workspace,
  given: string,
  options: ValidationOptions = {},
): Promise<Validation> {
  const { settings = DEFAULT_SETTINGS, workers, signal, onProgress } = options;
  const file = workspace.compile(given);
  // All is read now, as the editor may change the workspace while the threads work.
  const files = filesOf(workspace, file);
  const diagnostics = [...files.flatMap((each) => each.diagnostics), ...file.dealDiagnostics];
  const roster = file.hasErrors || file.dealDiagnostics.length > 0 ? null : new Roster(file);
  const sources = [...files, ...(roster?.cards ?? [])].map(({ source }) => source);
  const pool = WorkerPool.frozenAt({ workspace, file }, workers);

  const run = <Name extends keyof AllJobs>(
    name: Name,
    task: AllJobs[Name]['task'],
    count: number,
    onResult: (result: AllJobs[Name]['result'], index: number) => void,
  ): Promise<number> =>
    pool.runSeries(
      'validation',
      { path: file.path, settings, order: { name, task } as Order },
      count,
      onResult as (result: unknown, index: number) => void,
      signal,
    );

  const scripts: ScriptReport[] = [];
  const inspection =
    roster &&
    new Inspection(roster, settings, run, ({ stage, share }) => onProgress?.({ stage: STAGES[stage], share }));
  try {
    onProgress?.({ stage: STAGES.scripts, share: 0 });
    await run('scripts', null, scriptsOf(files).length, (report) => scripts.push(report));
    await inspection?.run();
  } finally {
    await pool.close();
  }
  const progress = inspection === null ? 'blocked' : inspection.isComplete ? 'complete' : 'interrupted';
  return {
    name: nameOf(files, file),
    file: file.path,
    settings,
    progress,
    diagnostics,
    scripts,
    ...(inspection ? resultsOf(inspection) : { findings: [], cards: [], yardsticks: [], circles: [], sets: null }),
    texts: new Map(sources.map((source) => [source.path, source.text])),
  };
}
