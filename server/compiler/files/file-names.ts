/** One name for each file, however a drive letter, letter case or a link to the base set has it spelt. */
import path from '#path';
import type { FileSystem } from './file-system.ts';
import { isInside } from './overlay.ts';

export class FileNames {
  readonly #names: Map<string, string> = new Map();
  readonly #identities: Map<string, string> = new Map();

  constructor(
    private readonly disk: FileSystem,
    private readonly baseFolder: string,
  ) {}

  identityOf(entry: string): string {
    return this.#identities.get(entry) ?? this.#identities.set(entry, this.disk.identify(entry)).get(entry) ?? entry;
  }

  /** Other links keep their own names, since an import in a linked file starts from where the link is. */
  of(given: string): string {
    const entry = path.resolve(given);
    return this.#names.get(entry) ?? this.#names.set(entry, this.#spelt(entry)).get(entry) ?? entry;
  }

  #spelt(entry: string): string {
    const [identity, base] = [this.identityOf(entry), this.identityOf(this.baseFolder)];
    if (identity === base || isInside(base, identity)) return path.join(this.baseFolder, path.relative(base, identity));
    const [folder, name] = [path.dirname(entry), path.basename(entry)];
    if (folder === entry) return entry.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
    const onDisk = path.basename(identity);
    const isSame = onDisk.normalize().toLowerCase() === name.normalize().toLowerCase();
    return path.join(
      this.of(folder),
      isSame && onDisk !== name && !this.disk.list(folder).includes(name) ? onDisk : name,
    );
  }

  forget(): void {
    this.#names.clear();
    this.#identities.clear();
  }
}
