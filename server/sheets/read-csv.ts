/** CSV as spreadsheets save it. */
import { bestOf, cellPlace, findHeader, HEADER_SEARCH, headersAround, widthOf } from './header.ts';
import { readRecords, type CsvRecord } from './records.ts';
import { excerpt, MAX_ROWS, refusedSheet, type Choices, type Sheet } from './sheet.ts';
import { readTables, unmetChoice, withoutNames } from './table.ts';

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

export function readCsv(text: string, choices: Choices = {}): Sheet {
  if (text.includes('\0')) {
    return refusedSheet('This is not a CSV file or an .xlsx workbook', 'save it as .xlsx, with no password.');
  }
  if (!/[^\s,;|"]/.test(text)) return { rows: [], problems: [], placeOf: () => '' };
  const openings = SEPARATORS.map((separator) => ({
    separator,
    records: readRecords(text.slice(0, OPENING_LENGTH), separator, HEADER_SEARCH),
  }));
  const header = bestOf(
    openings.flatMap(({ separator, records }) => {
      const found = findHeader(records, choices);
      return found ? [{ ...found, separator }] : [];
    }),
  );
  if (header === null) {
    const width = (records: readonly CsvRecord[]): number => records.reduce((sum, each) => sum + widthOf(each), 0);
    const [likeliest = []] = openings.map(({ records }) => records).sort((one, other) => width(other) - width(one));
    return withoutNames(likeliest, choices);
  }
  const { separator } = header;
  const records = readRecords(text, separator, HEADER_SEARCH + MAX_ROWS + 1);
  const [{ row, headings } = header] = headersAround(header, records, choices);
  const below = records.filter(({ number }) => number > row);
  const refusal = misquoted(below, headings) ?? undecoded(below, headings) ?? unmetChoice(choices, [header]);
  return refusal ?? readTables(records, header, choices);
}
