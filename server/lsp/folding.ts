/** Folds blocks, comments and runs of imports. */
import { FoldingRangeKind, type FoldingRange } from 'vscode-languageserver/node';
import type { Span } from '../../grammar/syntax/index.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { SourceText } from '../compiler/files/source-text.ts';
import type { Feature } from './session.ts';

/** The closing brace stays in view. */
function blocks({ syntax, source }: CompiledFile): FoldingRange[] {
  const opened: number[] = [];
  return syntax.tokens.flatMap(({ terminal, start }): FoldingRange[] => {
    if (terminal === '{') opened.push(source.lineAt(start));
    const startLine = terminal === '}' ? opened.pop() : undefined;
    return startLine === undefined ? [] : [{ startLine, endLine: source.lineAt(start) - 1 }];
  });
}

/** Joins spans that start a line each, on lines that follow one another. */
function runs(spans: readonly Span[], kind: FoldingRangeKind, source: SourceText): FoldingRange[] {
  const found: FoldingRange[] = [];
  for (const span of spans) {
    const [startLine, endLine] = [source.lineAt(span.start), source.lineAt(span.end)];
    if (source.textOf({ start: source.lineStart(startLine), end: span.start }).trim() !== '') continue;
    const last = found.at(-1);
    if (last?.endLine === startLine - 1) last.endLine = endLine;
    else found.push({ startLine, endLine, kind });
  }
  return found;
}

function foldsIn(file: CompiledFile): FoldingRange[] {
  const { syntax, source } = file;
  const imports = syntax.file.declarations.filter((declaration) => declaration.kind === 'import');
  return [
    ...blocks(file),
    ...runs(syntax.comments, FoldingRangeKind.Comment, source),
    ...runs(imports, FoldingRangeKind.Imports, source),
  ]
    .filter(({ startLine, endLine }) => endLine > startLine)
    .sort((one, other) => one.startLine - other.startLine);
}

export const folding: Feature = (session) => {
  session.connection.onFoldingRanges(session.forFile(foldsIn));
  return { foldingRangeProvider: true };
};
