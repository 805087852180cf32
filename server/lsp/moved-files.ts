/** Mends the imports and `art` lines that would break when a file or a folder is renamed or moved in the editor. */
import path from 'node:path';
import type { TextEdit } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { quote } from '../../grammar/quoting.ts';
import { importPath } from '../compiler/checks/import-checks.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { FileSystem } from '../compiler/files/file-system.ts';
import { isInside } from '../compiler/files/overlay.ts';
import { artPathOf } from '../render/card/art.ts';
import type { Feature } from './session.ts';

type Move = readonly [from: string, to: string];

function movedTo(entry: string, moves: readonly Move[]): string {
  const move = moves.find(([from]) => from === entry || isInside(from, entry));
  return move ? path.join(move[1], path.relative(move[0], entry)) : entry;
}

function mendedPaths(file: CompiledFile, moves: readonly Move[], files: FileSystem): TextEdit[] {
  const mentions = [
    ...file.module.imports.map(({ declaration, followed }) => [declaration.path, followed.found] as const),
    ...file.cards.map((card) => [card.record.artSpan, artPathOf(card, files)] as const),
  ];
  return mentions.flatMap(([span, found]) => {
    if (span === null || found === null || files.kindOf(found) === null) return [];
    const after = importPath(movedTo(file.path, moves), movedTo(found, moves));
    if (after === importPath(file.path, found)) return [];
    return { range: file.source.rangeOf(span), newText: quote(after || '.') };
  });
}

export const movedFiles: Feature = (session) => {
  session.connection.workspace.onWillRenameFiles(({ files }) => {
    // A new name may differ from the old only in letter case, and the disk still has the old.
    const newName = (uri: string): string =>
      path.join(path.dirname(session.pathOf(uri)), path.basename(URI.parse(uri).fsPath));
    const moves = files.map(({ oldUri, newUri }): Move => [session.pathOf(oldUri), newName(newUri)]);
    const changes = session.allFiles
      .flatMap((each) => session.workspace.compileIfThere(each) ?? [])
      .map((file) => [session.uriOf(file.path), mendedPaths(file, moves, session.workspace.files)] as const)
      .filter(([, edits]) => edits.length > 0);
    return changes.length > 0 ? { changes: Object.fromEntries(changes) } : null;
  });
  const filters = [
    {
      scheme: 'file',
      pattern: { glob: '**/*.{hell,png,jpg,jpeg}', matches: 'file' as const, options: { ignoreCase: true } },
    },
    { scheme: 'file', pattern: { glob: '**/*', matches: 'folder' as const } },
  ];
  return { workspace: { fileOperations: { willRename: { filters } } } };
};
