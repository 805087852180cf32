/** Compiled cards are closures, which cannot cross threads. So a worker gets their sources, and compiles them again. */
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { DISK } from '../../compiler/files/file-system.ts';
import { Workspace } from '../../compiler/workspace.ts';

export interface Sources {
  readonly path: string;
  /** Texts that stand in for files on disk, by path. */
  readonly texts: readonly (readonly [string, string])[];
  readonly baseFolder?: string;
}

/** The file and its imports go as they were read, so that a save during a long run changes nothing. */
export function sourcesOf(workspace: Workspace, path: string): Sources {
  const file = workspace.compile(path);
  const texts = new Map(workspace.files.texts);
  for (const read of [file.path, ...file.importedFiles]) {
    const text = workspace.textOf(read);
    if (text !== undefined) texts.set(read, text);
  }
  return { path: file.path, texts: [...texts], baseFolder: workspace.baseFolder };
}

export function workspaceOf({ texts, baseFolder }: Sources): Workspace {
  const workspace = new Workspace(DISK, baseFolder);
  for (const [file, text] of texts) workspace.setText(file, text);
  return workspace;
}

export function compileSources(sources: Sources): CompiledFile {
  return workspaceOf(sources).compile(sources.path);
}
