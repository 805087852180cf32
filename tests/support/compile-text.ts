import { openWorkspace } from '../../server/app/disk.ts';
import type { CompiledFile } from '../../server/compiler/compiled-file.ts';
import type { Workspace } from '../../server/compiler/workspace.ts';

let shared: Workspace | undefined;

/** Compiles a text with the base set, which is read once a process. Its imports start from the folder of `path`. */
export function compileText(text: string, path: string = 'untitled.hell'): CompiledFile {
  shared ??= openWorkspace();
  return shared.tryOut(path, text);
}
