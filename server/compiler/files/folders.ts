/** Finding files: all `.hell` files under a folder, or the one that an import or an `art` line names. */
import path from '#path';
import { nameKey } from '../../../grammar/keys.ts';
import { COMPILE_LIMITS } from '../limits.ts';
import type { FileSystem } from './file-system.ts';
import { isInside } from './overlay.ts';

export interface Listing {
  readonly files: readonly string[];
  /** False if the search stopped at the limit. */
  readonly complete: boolean;
}

export function isHellFile(name: string): boolean {
  return /\.hell$/i.test(name);
}

export function isPicture(name: string): boolean {
  return /\.(png|jpe?g)$/i.test(name);
}

export function isSkipped(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

export function hellFilesUnder(files: FileSystem, root: string): Listing {
  const found: string[] = [];
  const folders = [root];
  const seen = new Set<string>();
  let entries = 0;
  for (const folder of folders) {
    // A link may lead back to a folder above.
    if (seen.size === seen.add(files.identify(folder)).size) continue;
    for (const name of files.list(folder).sort()) {
      if (++entries > COMPILE_LIMITS.folderEntries) return { files: found.sort(), complete: false };
      if (isSkipped(name)) continue;
      const entry = path.join(folder, name);
      const kind = files.kindOf(entry);
      if (kind === 'folder') folders.push(entry);
      else if (kind === 'file' && isHellFile(name)) found.push(entry);
    }
  }
  return { files: found.sort(), complete: true };
}

export type Followed =
  | { readonly found: string }
  /** `folder` holds `entries`, and nothing called `missing`. The path went on with `rest`. */
  | {
      readonly found: null;
      readonly folder: string;
      readonly entries: readonly string[];
      readonly missing: string;
      readonly rest: string;
    };

/** As its folder spells it, even on a disk that would take any spelling. A folder that cannot be listed is trusted. */
function entryIn(files: FileSystem, folder: string, names: readonly string[]): string | undefined {
  const entries = files.list(folder);
  const keys = names.map(nameKey);
  return (
    names.find((name) => entries.includes(name)) ??
    entries.find((entry) => keys.includes(nameKey(entry))) ??
    names.find((name) => files.kindOf(path.join(folder, name)) !== null)
  );
}

/** Letter case, the kind of slash and a left-out `ending` do not matter, so that a file means the same on any system. */
export function followPath(files: FileSystem, from: string, written: string, ending: string = ''): Followed {
  if (written.trim() === '') return { found: null, folder: '', entries: [], missing: '', rest: '' };
  const target = path.resolve(path.dirname(from), written.trim().replaceAll('\\', '/'));
  let folder = path.dirname(from);
  while (folder !== target && !isInside(folder, target) && folder !== path.dirname(folder))
    folder = path.dirname(folder);
  if (folder !== target && !isInside(folder, target)) folder = path.parse(target).root;
  const steps = path.relative(folder, target).split(path.sep).filter(Boolean);
  for (const [index, step] of steps.entries()) {
    const name = entryIn(files, folder, [step, step + ending]);
    if (name === undefined) {
      const entries = files.list(folder).filter((entry) => path.join(folder, entry) !== from);
      return { found: null, folder, entries, missing: step, rest: steps.slice(index + 1).join(path.sep) };
    }
    folder = path.join(folder, name);
  }
  return { found: folder };
}
