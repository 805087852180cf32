/** The real files, as the compiler sees them. */
import { closeSync, fstatSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { MAX_FILE_LENGTH } from '../../grammar/limits.ts';
import { UnreadableFile, type EntryKind, type FileSystem } from '../compiler/files/file-system.ts';
import { Workspace } from '../compiler/workspace.ts';
import { packagePath } from './package-root.ts';

/** Enough bytes to be over the parser's limit in any script, so that a huge file is refused without being read. */
const MOST_BYTES: number = (MAX_FILE_LENGTH + 2) * 3;

function readStart(path: string): string {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, MOST_BYTES));
    return new TextDecoder().decode(bytes.subarray(0, readSync(descriptor, bytes)));
  } finally {
    closeSync(descriptor);
  }
}

function orElse<Result>(attempt: () => Result, fallback: Result): Result {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

export const DISK: FileSystem = {
  read(path: string): string {
    try {
      if (!statSync(path).isFile()) throw new Error('it is not a file');
      return readStart(path);
    } catch (error) {
      const { errno = 0, message } = error as NodeJS.ErrnoException;
      throw new UnreadableFile(path, getSystemErrorMap().get(errno)?.[1] ?? message);
    }
  },
  kindOf(path: string): EntryKind | null {
    const stats = orElse(() => statSync(path, { throwIfNoEntry: false }), undefined);
    return stats?.isFile() ? 'file' : stats?.isDirectory() ? 'folder' : null;
  },
  list(folder: string): string[] {
    return orElse(() => readdirSync(folder), []);
  },
  identify(entry: string): string {
    return orElse(() => realpathSync.native(entry), entry);
  },
};

export function openWorkspace(baseFolder: string = packagePath('scenarios', 'base')): Workspace {
  return new Workspace(DISK, baseFolder);
}
