/** Follows files and folders that are created, renamed, deleted or changed on disk. */
import path from 'node:path';
import { DidChangeWatchedFilesNotification, WatchKind, type FileSystemWatcher } from 'vscode-languageserver/node';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { isHellFile, isPicture, isSkipped } from '../compiler/files/folders.ts';
import { isInside } from '../compiler/files/overlay.ts';
import { watchForEditor } from './own-watching.ts';
import type { Feature, Session } from './session.ts';

/** A folder that is moved or deleted is reported alone, without the files in it. */
const WATCHERS: readonly FileSystemWatcher[] = [
  { globPattern: '**/*.[hH][eE][lL][lL]', kind: WatchKind.Change },
  { globPattern: '**/*', kind: WatchKind.Create | WatchKind.Delete },
];

function watch({ connection, client }: Session, watchers: readonly FileSystemWatcher[]): void {
  if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
  connection.client
    .register(DidChangeWatchedFilesNotification.type, { watchers: [...watchers] })
    .catch((error: Error) => connection.console.warn(`Files on disk are not watched: ${error.message}`));
}

function matters(entry: string, { roots, workspace }: Session): boolean {
  if (isHellFile(entry)) return true;
  const root = roots.find((folder) => isInside(folder, entry));
  if (root !== undefined && path.relative(root, entry).split(path.sep).some(isSkipped)) return false;
  return isPicture(entry) || workspace.files.kindOf(entry) !== 'file';
}

/** The editor watches only its own folders, and a file may lie outside them or import from outside. */
function foldersOutside(file: CompiledFile, { roots, workspace }: Session): string[] {
  const isCovered = (entry: string): boolean => [...roots, workspace.baseFolder].some((root) => isInside(root, entry));
  if (file.module.imports.length === 0) return [];
  return [file.path, ...file.importedFiles].filter((entry) => !isCovered(entry)).map((entry) => path.dirname(entry));
}

export const fileWatching: Feature = (session) => {
  const { connection } = session;
  const watchedOutside = new Set<string>();

  const onChanges = (all: readonly string[]): void => {
    const entries = all.filter((entry) => matters(entry, session));
    for (const entry of entries) session.emit('changedOnDisk', entry);
    if (entries.length > 0) session.emit('changed', null);
  };

  session.on('ready', () => {
    if (session.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) watch(session, WATCHERS);
    else watchForEditor(session, onChanges);
    if (!session.client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = removed.map(({ uri }) => session.pathOf(uri));
      const come = added.map(({ uri }) => session.pathOf(uri));
      session.roots = [...session.roots.filter((root) => !gone.includes(root)), ...come];
      for (const root of come) session.emit('changedOnDisk', root);
      session.emit('changed', null);
    });
  });

  session.on('checked', (file) => {
    if (!session.client.workspace?.didChangeWatchedFiles?.relativePatternSupport) return;
    for (const folder of foldersOutside(file, session)) {
      if (watchedOutside.size === watchedOutside.add(folder).size) continue;
      watch(session, [{ globPattern: { baseUri: session.uriOf(folder), pattern: '*' } }]);
    }
  });

  connection.onDidChangeWatchedFiles(({ changes }) => onChanges(changes.map(({ uri }) => session.pathOf(uri))));
  return {};
};
