import Papa from 'papaparse';
import { COLUMN_NAMES, STAT_COLUMNS, type Column } from './columns.ts';
import { guardFormula } from './formulas.ts';
import type { Cells } from './sheet.ts';

export const JSON_VERSION: number = 1;

/** These are written even where they are empty, so that there is a place to fill them in. */
const USUAL_COLUMNS: readonly Column[] = ['kind', 'name', 'copies', 'text', 'flavour'];
const NUMBER_COLUMNS: readonly Column[] = ['cost', 'minor cost', ...STAT_COLUMNS];

export function columnsFor(rows: readonly Cells[]): Column[] {
  return COLUMN_NAMES.filter((column) => USUAL_COLUMNS.includes(column) || rows.some((row) => column in row));
}

export function valueOf(column: Column, text: string): string | number {
  return NUMBER_COLUMNS.includes(column) && /^-?\d{1,15}$/.test(text) ? Number(text) : text;
}

/** With a byte order mark and CRLF, by which Excel knows it for UTF-8. */
export function writeCsv(rows: readonly Cells[], delimiter: ',' | '\t' = ','): string {
  const columns = columnsFor(rows);
  const records = rows.map((row) => columns.map((column) => guardFormula(row[column] ?? '')));
  // A spreadsheet may be set to split at semicolons and tabs as well.
  const quotes = (cell: string): boolean => /[,;\t|]/.test(cell);
  return `\ufeff${Papa.unparse([columns, ...records], { quotes, delimiter, newline: '\r\n' })}\r\n`;
}

export function writeJson(rows: readonly Cells[]): string {
  const cards = rows.map((row) =>
    Object.fromEntries(
      COLUMN_NAMES.flatMap((column) => {
        const text = row[column];
        return text === undefined ? [] : [[column.replace(' cost', 'Cost'), valueOf(column, text)]];
      }),
    ),
  );
  return `${JSON.stringify({ version: JSON_VERSION, cards }, null, 2)}\n`;
}
