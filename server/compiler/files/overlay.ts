/** A file system with unsaved texts laid over it. */
import path from '#path';
import type { EntryKind, FileSystem } from './file-system.ts';

export function isInside(folder: string, file: string): boolean {
  return file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

export class Overlay implements FileSystem {
  readonly texts: Map<string, string> = new Map();
  /** For each folder, the names in it that lead to an unsaved text, and to how many. */
  readonly #names: Map<string, Map<string, number>> = new Map();

  /** By identity, so that a link to an open file reads its unsaved text. */
  readonly #openedAs: Map<string, string> = new Map();

  constructor(readonly disk: FileSystem) {}

  open(file: string, text: string): void {
    if (!this.texts.has(file)) {
      this.#count(file, 1);
      this.#openedAs.set(this.identify(file), file);
    }
    this.texts.set(file, text);
  }

  close(file: string): void {
    if (this.texts.delete(file)) this.#count(file, -1);
  }

  #count(file: string, change: number): void {
    for (let entry = file; entry !== path.dirname(entry); entry = path.dirname(entry)) {
      const [folder, name] = [path.dirname(entry), path.basename(entry)];
      const names = this.#names.get(folder) ?? new Map<string, number>();
      const count = (names.get(name) ?? 0) + change;
      if (count > 0) names.set(name, count);
      else names.delete(name);
      if (names.size > 0) this.#names.set(folder, names);
      else this.#names.delete(folder);
    }
  }

  read(file: string): string {
    return (
      this.texts.get(file) ?? this.texts.get(this.#openedAs.get(this.identify(file)) ?? file) ?? this.disk.read(file)
    );
  }

  kindOf(entry: string): EntryKind | null {
    if (this.texts.has(entry)) return 'file';
    return this.#names.has(entry) ? 'folder' : this.disk.kindOf(entry);
  }

  list(folder: string): string[] {
    return [...new Set([...this.disk.list(folder), ...(this.#names.get(folder)?.keys() ?? [])])];
  }

  identify(entry: string): string {
    return this.disk.identify(entry);
  }
}
