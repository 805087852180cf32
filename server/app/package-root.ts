import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** This module lies at one depth in the source and at another in a bundle, so the root is searched for. */
function findRoot(folder: string): string {
  if (existsSync(path.join(folder, 'package.json'))) return folder;
  const parent = path.dirname(folder);
  if (parent === folder) throw new Error('Antehell cannot find its own files. Please install it again.');
  return findRoot(parent);
}

/** The folder that holds package.json and the files that ship with it. */
export const PACKAGE_ROOT: string = findRoot(path.dirname(fileURLToPath(import.meta.url)));

/** The absolute path of a shipped file, as in `packagePath('scenarios', 'base')`. */
export function packagePath(...segments: string[]): string {
  return path.join(PACKAGE_ROOT, ...segments);
}
