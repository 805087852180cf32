/** A set's files as its page holds them: without comments, scenarios, or any path of the designer's machine. */
import path from 'node:path';
import { quote } from '../../../grammar/quoting.ts';
import { importPath } from '../../compiler/checks/import-checks.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { isInside } from '../../compiler/files/overlay.ts';
import { applyEdits, type Edit } from '../../sheets/rewrite-code.ts';
import { withImports, type Input } from '../inputs.ts';
import { BASE_FOLDER } from './library.ts';

export interface Texts {
  readonly texts: Record<string, string>;
  /** Where the page has a file. */
  readonly pathOf: (file: string) => string;
}

function commonFolder([first = '', ...others]: readonly string[]): string {
  let folder = path.dirname(first);
  while (folder !== path.dirname(folder) && !others.every((each) => isInside(folder, each)))
    folder = path.dirname(folder);
  return folder;
}

function publishedText(file: CompiledFile, pathOf: Texts['pathOf']): string {
  const { source, syntax, module } = file;
  const edits: Edit[] = [
    ...syntax.file.declarations
      .filter(({ kind }) => kind === 'scenario')
      .map(({ start, end }) => ({ start, end, text: '' })),
    ...file.cards.flatMap(({ record: { artSpan } }) =>
      artSpan ? { start: artSpan.start, end: artSpan.end, text: '"-"' } : [],
    ),
    ...module.imports.map(
      ({
        declaration: {
          path: { start, end },
        },
        followed,
      }) => {
        return { start, end, text: quote(importPath(pathOf(file.path), pathOf(followed.found ?? '')) || '.') };
      },
    ),
  ];
  const comments = syntax.comments
    .filter(({ start }) => !edits.some((edit) => edit.start <= start && start < edit.end))
    .map(({ start, end }) => ({ start, end, text: source.textOf({ start, end }).replace(/[^\r\n]+/g, ' ') }));
  return applyEdits(source.text, [...edits, ...comments]);
}

export function textsOf(input: Input): Texts {
  const { workspace } = input;
  const own = withImports(input).filter((file) => !workspace.isBase(file.path));
  const folders = own.flatMap(({ module }) => module.imports.flatMap(({ followed }) => followed.found ?? []));
  const isBase = (entry: string): boolean => entry === workspace.baseFolder || workspace.isBase(entry);
  // A file of each imported folder stands for it.
  const root = commonFolder([
    ...own.map((file) => file.path),
    ...folders
      .filter((each) => !isBase(each))
      .map((each) => (workspace.files.kindOf(each) === 'folder' ? path.join(each, '*') : each)),
  ]);
  const pathOf = (entry: string): string => {
    const [from, to] = isBase(entry) ? [workspace.baseFolder, BASE_FOLDER] : [root, '/set'];
    return path.posix.join(to, path.relative(from, entry).replaceAll(path.sep, '/').replace(':', ''));
  };
  const base = workspace.filesUnder(workspace.baseFolder).map((file) => workspace.compile(file));
  return {
    pathOf,
    texts: Object.fromEntries([...base, ...own].map((file) => [pathOf(file.path), publishedText(file, pathOf)])),
  };
}
