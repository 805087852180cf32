/** Validates an expansion on all cores. */
import path from 'node:path';
import { DEFAULT_SETTINGS } from '../../analysis/validation/defaults.ts';
import { Inspection } from '../../analysis/validation/inspection.ts';
import { Roster } from '../../analysis/validation/roster.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { ScriptReport } from '../../render/results/report.ts';
import type { Finding, Validation } from '../../render/validation/report.ts';
import { NO_RESULTS, resultsOf } from '../../render/validation/results.ts';
import type { Input } from '../inputs.ts';
import { WorkerPool } from '../pool/pool.ts';
import { filesOf, scriptsOf } from './orders.ts';
import { numbersOf, runOn, STAGES, type RunOptions } from './running.ts';

export interface ValidationOptions extends RunOptions {
  /** The names of the only cards to try. */
  readonly only?: readonly string[];
}

function nameOf(files: readonly CompiledFile[], file: CompiledFile): string {
  const [only, other] = files.flatMap(({ expansion }) => expansion ?? []);
  const named = file.expansion ?? (other === undefined ? only : undefined);
  return named?.name ?? path.basename(file.path.replace(/.\*$/, ''));
}

/** In a thread that ends before the games begin, so that its fonts and pictures take no memory during them. */
async function printFindings(
  input: Input,
  only: readonly string[] | undefined,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const pool = WorkerPool.frozenAt(input, 1);
  const findings: Finding[] = [];
  await pool
    .runSeries('printing', { path: input.file.path, only }, 1, (found) => findings.push(...found), signal)
    .finally(() => pool.close());
  return findings;
}

/** Throws UnreadableFile, or Stop for a name in `only` that no card has. */
export async function validate(
  workspace: Workspace,
  given: string,
  options: ValidationOptions = {},
): Promise<Validation> {
  const { settings = DEFAULT_SETTINGS, workers, signal, onProgress, only } = options;
  const file = workspace.compile(given);
  // All is read now, as the editor may change the workspace while the threads work.
  const files = filesOf(workspace, file);
  const diagnostics = [...files.flatMap((each) => each.diagnostics), ...file.dealDiagnostics];
  const roster = file.hasErrors || file.dealDiagnostics.length > 0 ? null : new Roster(file);
  const sources = [...files, ...(roster?.cards ?? [])].map(({ source }) => source);
  const asked = roster && only ? numbersOf(roster, only) : null;
  const pool = WorkerPool.frozenAt({ workspace, file }, workers);
  const run = runOn(pool, file, settings, signal);
  const scripts: ScriptReport[] = [];
  const unprintable: Finding[] = [];
  const inspection =
    roster &&
    new Inspection(roster, settings, run, ({ stage, share }) => onProgress?.({ stage: STAGES[stage], share }), asked);
  try {
    onProgress?.({ stage: STAGES.scripts, share: 0 });
    if (roster?.expansion.length) unprintable.push(...(await printFindings({ workspace, file }, only, signal)));
    await run('scripts', null, only ? 0 : scriptsOf(files).length, (report) => scripts.push(report));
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
    ...(inspection ? resultsOf(inspection, unprintable) : NO_RESULTS),
    texts: new Map(sources.map((source) => [source.path, source.text])),
  };
}
