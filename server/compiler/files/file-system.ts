/** The compiler's only way to the disk. */
import { closeSync, fstatSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { MAX_FILE_LENGTH } from '../../../grammar/limits.ts';

export type EntryKind = 'file' | 'folder';

export interface FileSystem {
  /** Throws UnreadableFile. */
  read(path: string): string;
  kindOf(path: string): EntryKind | null;
  /** The names in a folder. None if it cannot be read. */
  list(folder: string): string[];
  /** The same for two paths that lead to one folder. */
  identify(folder: string): string;
}

export class UnreadableFile extends Error {
  constructor(
    readonly path: string,
    readonly reason: string,
  ) {
    super(`Cannot read ${path}: ${reason}.`);
  }
}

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
  identify(folder: string): string {
    return orElse(() => realpathSync(folder), folder);
  },
};
