/** One file or folder, for a command that has nothing to do unless it is free of errors. */
import path from 'node:path';
import { DISK, openWorkspace } from '../../app/disk.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { isError, type Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import { renderDiagnostic } from '../../render/diagnostics.ts';
import { counted } from '../../text/english.ts';
import { styleOf } from './inputs.ts';
import { Stop } from './stop.ts';

export interface Input {
  readonly workspace: Workspace;
  readonly file: CompiledFile;
  /** The given path without its extension, for naming what is made from it. */
  readonly stem: string;
}

export function stopOnErrors(count: number): void {
  if (count > 0) throw new Stop(1, `Nothing was written, because of ${counted(count, 'error')}.`);
}

/** Shows them, and stops if any is an error. */
export function report(diagnostics: readonly Diagnostic[], workspace: Workspace): void {
  for (const diagnostic of diagnostics)
    console.error(`${renderDiagnostic(diagnostic, styleOf(workspace, process.stderr))}\n`);
  stopOnErrors(diagnostics.filter(isError).length);
}

export function withoutExtension(file: string): string {
  return file.slice(0, file.length - path.extname(file).length);
}

/** A folder stands for a file in it that imports all of it. */
export function readSound(given: string): Input {
  const workspace = openWorkspace();
  const isFolder = DISK.kindOf(given) === 'folder';
  if (isFolder && workspace.filesUnder(given).length === 0) throw new Stop(2, `No .hell files were found in ${given}.`);
  const folder = path.resolve(given);
  const file = isFolder ? workspace.tryOut(path.join(folder, '*'), 'import "."') : workspace.compile(given);
  report([...file.importedDiagnostics, ...file.diagnostics.filter(isError)], workspace);
  return { workspace, file, stem: isFolder ? path.basename(folder) : withoutExtension(given) };
}
