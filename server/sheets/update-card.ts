/** The edits that one row makes to the card that it is about. */
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { format } from '../compiler/syntax.ts';
import { COLUMN_NAMES, type Column } from './columns.ts';
import { declarationCells } from './declaration-cells.ts';
import { rowOf, type RowSymbol } from './export-rows.ts';
import { hasColumn, mergeRow } from './merge-row.ts';
import { patchDeclaration } from './patch-declaration.ts';
import { layoutOf, type Edit } from './rewrite-code.ts';
import { rowSource, sourceText, type RowSource } from './row-source.ts';
import type { Cells, Row } from './sheet.ts';
import { marginOf, updateNotes } from './update-notes.ts';

export interface CardEdits {
  source: RowSource;
  readonly edits: readonly Edit[];
  readonly changes: readonly string[];
}

function isAsExported(row: Row, exported: Cells): boolean {
  const counts = (column: Column): boolean => column !== 'notes' && column !== 'printed' && hasColumn(row, column);
  return COLUMN_NAMES.filter(counts).every((column) => row.cells[column] === exported[column]);
}

export function updateCard(row: Row, symbol: RowSymbol, file: CompiledFile, prose: ReadonlySet<Column>): CardEdits {
  const { declaration, source: home } = symbol;
  const exported = rowOf(symbol, file);
  const { edits, changes } = updateNotes(row, symbol, exported.notes);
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
