import type { CompiledFile } from './compiled-file.ts';
import { Workspace } from './workspace.ts';

let shared: Workspace | undefined;

/** Compiles a text with the base set, which is read once a process. Its imports start from the folder of `path`. */
export function compileText(text: string, path: string = 'untitled.hell'): CompiledFile {
  shared ??= new Workspace();
  return shared.tryOut(path, text);
}
