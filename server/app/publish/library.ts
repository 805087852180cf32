/** The files of a published page, which are on no disk. */
import path from '#path';
import type { FileSystem } from '../../compiler/files/file-system.ts';
import { Workspace } from '../../compiler/workspace.ts';
import type { Library } from './edition.ts';

export const BASE_FOLDER: string = '/base';

const NO_DISK: FileSystem = { read: () => '', kindOf: () => null, list: () => [], identify: (entry) => entry };

export function workspaceOf(texts: Library['texts']): Workspace {
  const workspace = new Workspace(NO_DISK, path.resolve(BASE_FOLDER));
  for (const [file, text] of Object.entries(texts)) workspace.setText(file, text);
  return workspace;
}
