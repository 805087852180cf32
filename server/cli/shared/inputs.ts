/** From the paths of a call to compiled files. */
import { openWorkspace } from '../../app/disk.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { Diagnostic } from '../../compiler/diagnostics/diagnostic.ts';
import type { Workspace } from '../../compiler/workspace.ts';
import { artPathOf } from '../../render/card/art-path.ts';
import type { DiagnosticStyle } from '../../render/diagnostics.ts';
import { hasColour } from './colour.ts';
import { Stop } from './stop.ts';

export interface Inputs {
  readonly workspace: Workspace;
  readonly files: readonly CompiledFile[];
  /** Of these files, and the errors of the files that they import, each once. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Throws Stop or UnreadableFile. */
export function compilePaths(paths: readonly string[]): Inputs {
  const workspace = openWorkspace();
  const found = new Set(paths.flatMap((given) => workspace.filesUnder(given)));
  if (found.size === 0) throw new Stop(2, `No .hell files were found in ${paths.join(', ')}.`);
  const files = [...found].map((file) => workspace.compile(file));
  const diagnostics = new Set(files.flatMap((file) => [...file.importedDiagnostics, ...file.diagnostics]));
  return { workspace, files, diagnostics: [...diagnostics] };
}

/** All that a file is made from: itself, its imports, their pictures and the base set. */
export function filesBehind({ workspace, file }: { workspace: Workspace; file: CompiledFile }): string[] {
  const homes = [file, ...file.importedFiles.map((imported) => workspace.compile(imported))];
  return [
    ...homes.flatMap((home) => [home.path, ...home.cards.flatMap((card) => artPathOf(card) ?? [])]),
    ...workspace.filesUnder(workspace.baseFolder),
  ];
}

export function styleOf(workspace: Workspace, stream?: NodeJS.WriteStream): DiagnosticStyle {
  return { textOf: (file) => workspace.textOf(file), colour: hasColour(stream) };
}
