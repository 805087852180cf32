/** The compiler's only way to files. It is handed one: the disk, or texts in memory. */

export type EntryKind = 'file' | 'folder';

export interface FileSystem {
  /** Throws UnreadableFile. */
  read(path: string): string;
  kindOf(path: string): EntryKind | null;
  /** The names in a folder. None if it cannot be read. */
  list(folder: string): string[];
  /** The same for two paths that lead to one file or folder. */
  identify(entry: string): string;
}

export class UnreadableFile extends Error {
  constructor(
    readonly path: string,
    readonly reason: string,
  ) {
    super(`Cannot read ${path}: ${reason}.`);
  }
}
