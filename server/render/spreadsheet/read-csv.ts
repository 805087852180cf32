/** CSV as spreadsheets save it. */
import { CsvError, parse } from 'csv-parse/sync';
import type { Column } from './columns.ts';
import { unguardFormula } from './formulas.ts';
import { bestOf, cellPlace, findHeader, unreadColumn, type Header } from './header.ts';
import {
  cleanCell,
  excerpt,
  MAX_COLUMNS,
  MAX_ROWS,
  refusedSheet,
  tooManyRows,
  type Cells,
  type Row,
  type Sheet,
  type SheetProblem,
} from './sheet.ts';

const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];
/** Enough of a file's start to hold its headings. */
const OPENING_LENGTH: number = 200_000;
const OPENING_ROWS: number = 200;

/** An empty line is a record too, so that rows count as they do in a spreadsheet. */
function readRecords(text: string, delimiter: string, to?: number): { records: string[][]; error: CsvError | null } {
  const records: string[][] = [];
  try {
    parse(text, {
      delimiter,
      to,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells) => void records.push(cells.map((cell) => unguardFormula(cleanCell(cell)))),
    });
    return { records, error: null };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, error };
  }
}

function misquoted(error: CsvError, row: number, headings: readonly string[] = []): Sheet {
  const position = typeof error.index === 'number' ? error.index : 0;
  const title =
    error.code === 'CSV_QUOTE_NOT_CLOSED'
      ? 'This cell opens a quotation mark that nothing closes'
      : 'The quotation marks of this cell do not match';
  const hint = 'put the whole cell in quotes, and write each quotation mark inside it twice.';
  return refusedSheet(title, hint, cellPlace(row, position, headings[position]));
}

function withoutHeader(text: string): Sheet {
  const { records, error } = readRecords(text, ',', OPENING_ROWS);
  if (error) return misquoted(error, records.length + 1);
  if (!/[^\s,;|"]/.test(text)) return { rows: [], problems: [], placeOf: () => '' };
  return refusedSheet('No row has the heading "name"', 'head the columns with words such as name, cost, copies, text.');
}

function undecoded(records: readonly (readonly string[])[], header: Header): Sheet | null {
  const isGarbled = (cell: string): boolean => cell.includes('\ufffd');
  const row = records.findIndex((cells, at) => at >= header.index && cells.some(isGarbled));
  const position = records[row]?.findIndex(isGarbled);
  if (position === undefined) return null;
  return refusedSheet(
    `${excerpt(records[row]?.[position] ?? '')} has a letter that is not in the file's encoding`,
    'save the sheet as "CSV UTF-8", or name its encoding, such as --encoding windows-1252.',
    cellPlace(row + 1, position, header.headings[position]),
  );
}

function sheetOf(records: readonly (readonly string[])[], header: Header): Sheet {
  const { index, headings, positions } = header;
  const columnAt = new Map([...positions].map(([column, at]) => [at, column]));
  const problems: SheetProblem[] = [];
  const unread = new Set<number>();
  const rows: Row[] = [];
  for (const [at, record] of records.entries()) {
    // Some sheets repeat their headings further down.
    if (at <= index || record.every((cell, position) => cell === '' || cell === headings[position])) continue;
    const cells: Cells = {};
    const extras: Row['extras'][number][] = [];
    for (const [position, text] of record.entries()) {
      const [column, heading] = [columnAt.get(position), headings[position]];
      if (text === '') continue;
      if (column) cells[column] = text;
      else if (heading !== undefined) {
        extras.push({ heading, text });
        unread.add(position);
      } else {
        const hint = 'if an earlier cell holds the separator, put that cell in quotes.';
        const title = `${excerpt(text)} stands to the right of the last heading`;
        problems.push({ severity: 'error', place: cellPlace(at + 1, position), title, hint });
        break;
      }
    }
    rows.push({ number: at + 1, cells, extras });
  }
  if (rows.length > MAX_ROWS) return tooManyRows();
  const placeOf = (row: number, column?: Column): string => {
    const position = column && positions.get(column);
    return position === undefined ? `row ${row}` : cellPlace(row, position, headings[position]);
  };
  return { rows, problems: [...[...unread].map((at) => unreadColumn(header, at)), ...problems], placeOf };
}

export function readCsv(text: string): Sheet {
  if (text.includes('\0'))
    return refusedSheet('This is not a CSV file', 'in your spreadsheet, save it as "CSV UTF-8".');
  const header = bestOf(
    SEPARATORS.flatMap((separator) => {
      const found = findHeader(readRecords(text.slice(0, OPENING_LENGTH), separator, OPENING_ROWS).records);
      return found ? [{ ...found, separator }] : [];
    }),
  );
  if (header === null) return withoutHeader(text);
  const { records, error } = readRecords(text, header.separator);
  if (error) return misquoted(error, records.length + 1, header.headings);
  if (header.headings.findLastIndex(Boolean) >= MAX_COLUMNS) {
    return refusedSheet(`There are more than ${MAX_COLUMNS} columns, which is the limit`);
  }
  return undecoded(records, header) ?? sheetOf(records, header);
}
