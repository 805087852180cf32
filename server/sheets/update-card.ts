/** The edits that one row makes to the card that it is about. */
import { format } from '../../grammar/format.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { COLUMN_NAMES, type Column } from './columns.ts';
import { declarationCells } from './declaration-cells.ts';
import { commentsAbove, rowOf, type RowSymbol } from './export-rows.ts';
import { hasColumn, mergeRow } from './merge-row.ts';
import { patchDeclaration } from './patch-declaration.ts';
import { layoutOf, type Edit } from './rewrite-code.ts';
import { commentsOf, rowSource, sourceText, type RowSource } from './row-source.ts';
import type { Cells, Row } from './sheet.ts';

export interface CardEdits {
  source: RowSource;
  readonly edits: readonly Edit[];
  readonly changes: readonly string[];
}

function marginOf({ source, declaration }: RowSymbol): string {
  return /^[ \t]*/.exec(source.lineText(source.lineAt(declaration.start)))?.[0] ?? '';
}

/** An empty cell leaves the comments alone. An unknown column's comment takes the place of its last one. */
function notesEdits({ cells, extras }: Row, symbol: RowSymbol, oldNotes: string | undefined): Edit[] {
  const linesOf = (notes?: string, more: Row['extras'] = []): string[] =>
    commentsOf({ cells: { notes }, extras: more }).map(({ code }) => code);
  const lines = linesOf(cells.notes ?? oldNotes);
  for (const extra of extras) {
    const added = linesOf(undefined, [extra]);
    if (added.every((line) => lines.includes(line))) continue;
    const at = lines.findIndex((line) => line.startsWith(`// ${extra.heading}: `));
    lines.splice(at < 0 ? lines.length : at, 1, ...added);
  }
  if (lines.join('\n') === linesOf(oldNotes).join('\n')) return [];
  const newLine = layoutOf(symbol.source.text).lineEnding + marginOf(symbol);
  const [comments, { start }] = [commentsAbove(symbol), symbol.declaration];
  const text = lines.join(newLine) + (comments.length > 0 ? '' : newLine);
  return [{ start: comments[0]?.start ?? start, end: comments.at(-1)?.end ?? start, text }];
}

function isAsExported(row: Row, exported: Cells): boolean {
  const counts = (column: Column): boolean => column !== 'notes' && column !== 'printed' && hasColumn(row, column);
  return COLUMN_NAMES.filter(counts).every((column) => row.cells[column] === exported[column]);
}

export function updateCard(row: Row, symbol: RowSymbol, file: CompiledFile, prose: ReadonlySet<Column>): CardEdits {
  const { declaration, source: home } = symbol;
  const exported = rowOf(symbol, file);
  const edits = notesEdits(row, symbol, exported.notes);
  const changes = edits.map(() => 'notes changed');
  if (isAsExported(row, exported)) return { source: { parts: [], errors: [], blank: false }, edits, changes };

  const source = rowSource(mergeRow(row, symbol, exported, file.path, prose), prose);
  if (source.errors.length > 0) return { source, edits: [], changes: [] };
  const written = home.textOf(declaration);
  const own = rowSource({ ...row, cells: declarationCells(declaration, home), extras: [] }, new Set());
  const before = format(own.errors.length > 0 ? written : sourceText(own));
  const versions = { written, before, after: format(sourceText(source)), mayReorder: hasColumn(row, 'code') };
  const patched = patchDeclaration(versions, layoutOf(home.text), marginOf(symbol));
  if (patched.text === written) return { source, edits, changes };
  const edit = { start: declaration.start, end: declaration.end, text: patched.text };
  return { source, edits: [...edits, edit], changes: [...patched.changes, ...changes] };
}
