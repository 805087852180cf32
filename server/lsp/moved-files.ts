/** Mends the imports that would break when a file or a folder is renamed or moved in the editor. */
import path from 'node:path';
import type { TextEdit } from 'vscode-languageserver/node';
import { quote } from '../../grammar/quoting.ts';
import { importPath } from '../compiler/checks/import-checks.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { isInside } from '../compiler/files/overlay.ts';
import type { Feature } from './session.ts';

type Move = readonly [from: string, to: string];

function movedTo(entry: string, moves: readonly Move[]): string {
  const move = moves.find(([from]) => from === entry || isInside(from, entry));
  return move ? path.join(move[1], path.relative(move[0], entry)) : entry;
}

function mendedImports(file: CompiledFile, moves: readonly Move[]): TextEdit[] {
  return file.module.imports.flatMap(({ declaration, followed: { found } }) => {
    if (found === null) return [];
    const after = importPath(movedTo(file.path, moves), movedTo(found, moves));
    if (after === importPath(file.path, found)) return [];
    return { range: file.source.rangeOf(declaration.path), newText: quote(after || '.') };
  });
}

export const movedFiles: Feature = (session) => {
  session.connection.workspace.onWillRenameFiles(({ files }) => {
    const moves = files.map(({ oldUri, newUri }): Move => [session.pathOf(oldUri), session.pathOf(newUri)]);
    const changes = session.allFiles
      .flatMap((each) => session.workspace.compileIfThere(each) ?? [])
      .map((file) => [session.uriOf(file.path), mendedImports(file, moves)] as const)
      .filter(([, edits]) => edits.length > 0);
    return changes.length > 0 ? { changes: Object.fromEntries(changes) } : null;
  });
  const filters = [
    { scheme: 'file', pattern: { glob: '**/*.hell', matches: 'file' as const, options: { ignoreCase: true } } },
    { scheme: 'file', pattern: { glob: '**/*', matches: 'folder' as const } },
  ];
  return { workspace: { fileOperations: { willRename: { filters } } } };
};
