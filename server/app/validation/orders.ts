/** The jobs that a validation's threads do. */
import type { Jobs, Settings } from '../../analysis/validation/jobs.ts';
import { Roster } from '../../analysis/validation/roster.ts';
import { Workbench } from '../../analysis/validation/workbench.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Puzzle, Scenario } from '../../compiler/scripts/model.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import type { ScriptReport } from '../../render/results/report.ts';
import { Memo } from '../pool/memo.ts';
import type { JobContext } from '../pool/messages.ts';
import { runScriptOf } from '../run-script.ts';
import { Reproducer } from './reproducer.ts';
import { showingOf } from './showing.ts';

export interface AllJobs extends Jobs {
  scripts: { task: null; result: ScriptReport };
}

export type Order = {
  [Name in keyof AllJobs]: { readonly name: Name; readonly task: AllJobs[Name]['task'] };
}[keyof AllJobs];

/** The file, and all that it imports. */
export function filesOf(workspace: Workspace, file: CompiledFile): CompiledFile[] {
  return [file, ...file.importedFiles.toSorted().map((path) => workspace.compile(path))];
}

export function scriptsOf(files: readonly CompiledFile[]): (readonly [CompiledFile, Scenario | Puzzle])[] {
  return files.flatMap((file) => file.scripts.map((script) => [file, script] as const));
}

export function jobsFor(
  workspace: Workspace,
  path: string,
  settings: Settings,
): (order: Order, index: number) => unknown {
  const file = workspace.compile(path);
  let made: Workbench | undefined;
  // A file with errors has its scripts run, and no more.
  const bench = (): Workbench => (made ??= new Workbench(new Roster(file), settings));
  const scripts = scriptsOf(filesOf(workspace, file));
  return ({ name, task }, index) => {
    switch (name) {
      case 'scripts': {
        const [home, script] = scripts[index] ?? [];
        return home && script && runScriptOf({ workspace, file: home }, script);
      }
      case 'exercise':
        return bench().exercise(task[index] ?? 0);
      case 'meetings':
        return bench().meet(task[index] ?? [0, 0]);
      case 'showings':
        return task[index] ? showingOf(workspace, bench(), task[index]) : null;
      case 'reproduce':
        return new Reproducer(workspace, bench()).faultOf(task[index] ?? []);
      case 'wholeGames':
        return bench().wholeGame(task, index);
      case 'pairedGames':
        return bench().pairedGames(task, index);
    }
  };
}

const benches = new Memo<ReturnType<typeof jobsFor>>();

export function validation(
  { path, settings, order }: { path: string; settings: Settings; order: Order },
  { workspace, index }: JobContext,
): unknown {
  return benches.of(workspace.compile(path), settings, () => jobsFor(workspace, path, settings))(order, index);
}
