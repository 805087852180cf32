import writeXlsx, { type Cell } from 'write-excel-file/universal';
import type { Column } from './columns.ts';
import type { Cells } from './sheet.ts';
import { columnsFor, valueOf } from './write-sheet.ts';

/** Excel cuts a longer cell short. */
export const LONGEST_CELL: number = 32_767;
const WIDTH = { least: 8, most: 50 } as const;

/** A workbook writes what XML cannot hold as `_x0001_`, so text of that shape must be escaped too. */
function escaped(text: string): string {
  const escape = (found: string): string => `_x${found.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`;
  return text.replace(/_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\ufdd0-\ufdef\ufffd-\uffff]/giu, escape);
}

/** The format `@` keeps a cell text when it is edited, so that it is neither run nor made a date. */
function cellOf(column: Column, text: string | undefined): Cell {
  const value = text === undefined ? undefined : valueOf(column, text);
  if (typeof value === 'number') return { value, type: Number, alignVertical: 'top' };
  return value === undefined
    ? null
    : { value: escaped(value), type: String, format: '@', wrap: true, alignVertical: 'top' };
}

export async function writeWorkbook(rows: readonly Cells[]): Promise<Uint8Array> {
  const columns = columnsFor(rows);
  const widthOf = (column: Column): number =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), Math.max(WIDTH.least, column.length));
  const data = [
    columns.map((value): Cell => ({ value, fontWeight: 'bold' })),
    ...rows.map((row) => columns.map((column) => cellOf(column, row[column]))),
  ];
  const widths = columns.map((column) => ({ width: Math.min(WIDTH.most, widthOf(column) + 2) }));
  const blob = await writeXlsx(data, { sheet: 'Cards', columns: widths, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
