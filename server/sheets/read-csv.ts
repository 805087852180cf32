/** CSV as spreadsheets save it. */
import { figure } from '../text/english.ts';
import type { Column } from './columns.ts';
import { bestOf, cellPlace, findHeader, HEADER_SEARCH, unreadColumn, type Header } from './header.ts';
import { readRecords, type CsvRecord } from './records.ts';
import { excerpt, MAX_COLUMNS, MAX_ROWS, refusedSheet, tooManyRows } from './sheet.ts';
import type { Cells, Row, Sheet, SheetProblem } from './sheet.ts';

const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];
/** Enough of a file's start to hold its headings. */
const OPENING_LENGTH: number = 200_000;

function misquoted(records: readonly CsvRecord[], headings: readonly string[]): Sheet | null {
  const record = records.find((each) => each.misquoted !== undefined);
  if (record?.misquoted === undefined) return null;
  return refusedSheet(
    'The quotation marks of this cell do not match',
    'put the whole cell in quotes, and write each quotation mark inside it twice.',
    cellPlace(record.number, record.misquoted, headings[record.misquoted]),
  );
}

function withoutHeader(text: string): Sheet {
  if (!/[^\s,;|"]/.test(text)) return { rows: [], problems: [], placeOf: () => '' };
  return refusedSheet('No row has the heading "name"', 'head the columns with words such as name, cost, copies, text.');
}

function undecoded(records: readonly CsvRecord[], headings: readonly string[]): Sheet | null {
  const isGarbled = (cell: string): boolean => cell.includes('\ufffd');
  const record = records.find(({ cells }) => cells.some(isGarbled));
  if (!record) return null;
  const position = record.cells.findIndex(isGarbled);
  return refusedSheet(
    `${excerpt(record.cells[position] ?? '')} has a letter that is not UTF-8`,
    'save the sheet as "CSV UTF-8", or name its encoding, such as --encoding windows-1252.',
    cellPlace(record.number, position, headings[position]),
    'encoding',
  );
}

function sheetOf(records: readonly CsvRecord[], header: Header): Sheet {
  const { headings, positions } = header;
  const columnAt = new Map([...positions].map(([column, at]) => [at, column]));
  const problems: SheetProblem[] = [];
  const unread = new Set<number>();
  const rows: Row[] = [];
  for (const { number, cells: record } of records) {
    // Some sheets repeat their headings further down.
    if (record.every((cell, position) => cell === '' || cell === headings[position])) continue;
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
        problems.push({ severity: 'error', place: cellPlace(number, position), title, hint });
        break;
      }
    }
    rows.push({ number, cells, extras, blanks: [...positions.keys()].filter((column) => !(column in cells)) });
  }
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
      const found = findHeader(readRecords(text.slice(0, OPENING_LENGTH), separator, HEADER_SEARCH));
      return found ? [{ ...found, separator }] : [];
    }),
  );
  if (header === null) return withoutHeader(text);
  const { row, headings, separator } = header;
  if (headings.findLastIndex(Boolean) >= MAX_COLUMNS) {
    return refusedSheet(`There are more than ${figure(MAX_COLUMNS)} columns, which is the limit`);
  }
  const records = readRecords(text, separator, HEADER_SEARCH + MAX_ROWS + 1).filter(({ number }) => number > row);
  if (records.length > MAX_ROWS) return tooManyRows();
  return misquoted(records, headings) ?? undecoded(records, headings) ?? sheetOf(records, header);
}
