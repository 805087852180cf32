/** Watches the disk for an editor that will not, such as Neovim on Linux. */
import { watch, type FSWatcher } from 'node:fs';
import path from 'node:path';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { isSkipped } from '../compiler/files/folders.ts';
import { artPathOf } from '../render/card/art.ts';
import type { Session } from './session.ts';

/** Each takes one of the system's watches, which all programs share. */
const MOST_FOLDERS: number = 1_000;
/** In milliseconds. Saving a file is often several events. */
const SETTLING_TIME: number = 50;

/** Where a change would be news to this file, even for an import that leads nowhere yet. */
function foldersBehind(file: CompiledFile, { workspace }: Session): string[] {
  const pictures = file.cards.flatMap((card) => artPathOf(card, workspace.files) ?? []);
  const imports = file.module.imports.map(({ followed }) => followed.found ?? followed.folder);
  return [
    ...[file.path, ...file.importedFiles, ...pictures].map((entry) => path.dirname(entry)),
    ...imports.filter((entry) => entry !== ''),
  ];
}

export function watchForEditor(session: Session, onChanges: (entries: readonly string[]) => void): void {
  const watchers = new Map<string, FSWatcher>();
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  const drop = (folder: string): void => {
    watchers.get(folder)?.close();
    watchers.delete(folder);
  };
  const tell = (): void => {
    const entries = [...changed];
    changed.clear();
    timer = undefined;
    // A folder that was made again is another folder.
    entries.forEach(drop);
    entries.filter((entry) => !isSkipped(path.basename(entry))).forEach(add);
    onChanges(entries);
  };
  function add(folder: string): void {
    const { disk } = session.workspace.files;
    if (watchers.has(folder) || watchers.size >= MOST_FOLDERS || disk.kindOf(folder) !== 'folder') return;
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        changed.add(path.join(folder, name ?? ''));
        timer ??= setTimeout(tell, SETTLING_TIME);
      });
      watchers.set(
        folder,
        watcher.on('error', () => drop(folder)),
      );
    } catch (error) {
      session.connection.console.warn(`${folder} is not watched: ${(error as Error).message}`);
    }
  }

  session.roots.forEach(add);
  session.on('published', (file) => foldersBehind(file, session).forEach(add));
  session.on('shutdown', () => {
    clearTimeout(timer);
    [...watchers.keys()].forEach(drop);
  });
}
