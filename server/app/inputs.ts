/** From the paths of a call to compiled files. */
import { DISK, openWorkspace } from './disk.ts';
import path from 'node:path';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Diagnostic } from '../compiler/diagnostics/diagnostic.ts';
import type { Workspace } from '../compiler/workspace.ts';
import { artPathOf } from '../render/card/art.ts';
import { Stop } from './stop.ts';

export interface Inputs {
  readonly workspace: Workspace;
  readonly files: readonly CompiledFile[];
  /** Of these files, and the errors of the files that they import, each once. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface Input {
  readonly workspace: Workspace;
  readonly file: CompiledFile;
}

export function noFilesIn(paths: readonly string[]): Stop {
  return new Stop(2, `No .hell files were found in ${paths.join(', ')}.`);
}

/** Throws Stop or UnreadableFile. */
export function compilePaths(paths: readonly string[]): Inputs {
  const workspace = openWorkspace();
  const found = new Set(paths.flatMap((given) => workspace.filesUnder(given)));
  if (found.size === 0) throw noFilesIn(paths);
  const files = [...found].map((file) => workspace.compile(file));
  const diagnostics = new Set(files.flatMap((file) => [...file.importedDiagnostics, ...file.diagnostics]));
  return { workspace, files, diagnostics: [...diagnostics] };
}

/** A folder stands for a file in it that imports all of it, and no path for an empty file. Neither is on disk. */
export function compileOne(given?: string, workspace: Workspace = openWorkspace()): Input {
  if (given !== undefined && DISK.kindOf(given) !== 'folder') return { workspace, file: workspace.compile(given) };
  if (given !== undefined && workspace.filesUnder(given).length === 0) throw noFilesIn([given]);
  const entry = path.resolve(given ?? '', '*');
  workspace.setText(entry, given === undefined ? '' : 'import "."');
  return { workspace, file: workspace.compile(entry) };
}

export function withImports({ workspace, file }: Input): CompiledFile[] {
  return [file, ...file.importedFiles.map((imported) => workspace.compile(imported))];
}

/** All that a file is made from: itself, its imports, their pictures and the base set. */
export function filesBehind(input: Input): string[] {
  const own = withImports(input).flatMap((home) => [
    home.path,
    ...home.cards.flatMap((card) => artPathOf(card, input.workspace.files) ?? []),
  ]);
  return [...own, ...input.workspace.filesUnder(input.workspace.baseFolder)];
}
