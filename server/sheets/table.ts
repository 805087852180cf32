/** From the records of a CSV file, or of a workbook's tab, to rows. */
import { figure, wordCount } from '../text/english.ts';
import { RULES_COLUMNS, type Column } from './columns.ts';
import { cellPlace, HEADER_SEARCH, headerIn, headersAround, lettersOf, likeliestHeadings } from './header.ts';
import { unreadColumn, widthOf, type Header } from './header.ts';
import type { CsvRecord } from './records.ts';
import { choiceText, excerpt, MAX_COLUMNS, MAX_ROWS, refusedSheet, tooManyRows } from './sheet.ts';
import type { Cells, Choices, Row, Sheet, SheetColumn, SheetProblem } from './sheet.ts';

const SAMPLES: number = 20;
const CELLS_OF_A_TITLE: number = 2;
/** Cells of this many words read as rules. */
const WORDS_OF_RULES: number = 3;

function columnsOf(records: readonly CsvRecord[], header: Header): Map<number, SheetColumn> {
  const { row, headings, positions, chosen } = header;
  const samples = new Map<number, string[]>();
  for (const { cells } of records) {
    for (const [at, text] of cells.slice(0, headings.length).entries()) {
      const found = text === '' ? undefined : (samples.get(at) ?? samples.set(at, []).get(at));
      if (found && found.length < SAMPLES) found.push(text);
    }
  }
  const columnAt = new Map([...positions].map(([column, at]) => [at, column]));
  const span = [row + 1, records.at(-1)?.number ?? row] as const;
  return new Map(
    [...samples]
      .sort(([one], [other]) => one - other)
      .map(([at, found]) => {
        const heading = headings[at] ?? '';
        const isPlain = /^[\p{L}\p{N}][\p{L}\p{N} _/-]{0,40}$/u.test(heading);
        const key = isPlain && headings.indexOf(heading) === headings.lastIndexOf(heading) ? heading : lettersOf(at);
        const place = cellPlace(row, at, heading);
        return [at, { heading, key, place, column: columnAt.get(at), isChosen: chosen.has(at), samples: found, span }];
      }),
  );
}

function wordsIn({ samples }: SheetColumn): number {
  return samples.reduce((sum, text) => sum + wordCount(text), 0) / samples.length;
}

/** The unread column that seems to hold the rules, where no known one does. */
function likelyRules(columns: readonly SheetColumn[]): SheetColumn | undefined {
  if (columns.some(({ column }) => column && RULES_COLUMNS.includes(column))) return undefined;
  const wordy = columns.filter((each) => !each.column && !each.isChosen && wordsIn(each) >= WORDS_OF_RULES);
  return wordy.sort((one, other) => wordsIn(other) - wordsIn(one))[0];
}

function aboutUnread(columns: ReadonlyMap<number, SheetColumn>, header: Header): SheetProblem[] {
  const rules = likelyRules([...columns.values()]);
  return [...columns].flatMap(([at, each]) => {
    if (each.column || each.isChosen) return [];
    const hint = `it seems to hold the rules. If so, add ${choiceText(each, 'effect')}.`;
    return [{ ...unreadColumn(header, at), ...(each === rules && { hint }), remedy: 'columns' }];
  });
}

/** `records` are those below the headings. */
function readTable(records: readonly CsvRecord[], header: Header): Sheet {
  const { headings, positions } = header;
  if (headings.findLastIndex(Boolean) >= MAX_COLUMNS) {
    return refusedSheet(`There are more than ${figure(MAX_COLUMNS)} columns, which is the limit`);
  }
  // Some sheets repeat their headings further down.
  const body = records.filter(({ cells }) =>
    cells.some((cell, position) => cell !== '' && cell !== headings[position]),
  );
  const columns = columnsOf(body, header);
  const problems = aboutUnread(columns, header);
  const rows = body.map(({ number, cells: record }): Row => {
    const cells: Cells = {};
    const extras: Row['extras'][number][] = [];
    for (const [position, text] of record.entries()) {
      if (text === '') continue;
      const { column, heading } = columns.get(position) ?? {};
      if (column) cells[column] = text;
      else if (heading !== undefined) extras.push({ heading, text });
      else {
        const hint = 'if an earlier cell holds the separator, put that cell in quotes.';
        const title = `${excerpt(text)} stands to the right of the last heading`;
        problems.push({ severity: 'error', place: cellPlace(number, position), title, hint });
        break;
      }
    }
    return { number, cells, extras, blanks: [...positions.keys()].filter((column) => !(column in cells)) };
  });
  const placeOf = (row: number, column?: Column): string => {
    const position = column && positions.get(column);
    return position === undefined ? `row ${row}` : cellPlace(row, position, headings[position]);
  };
  return { rows, problems, placeOf, columns: [...columns.values()] };
}

/** A title has few cells. What has more may be cards, under headings that are not known. */
function aboutSkipped(above: readonly CsvRecord[], { row }: Header): SheetProblem[] {
  const first = above.find((record) => widthOf(record) > CELLS_OF_A_TITLE);
  if (first === undefined) return [];
  const title = `This stands above the headings in row ${row}, so it is left out`;
  return [{ severity: 'warning', place: `row ${first.number}`, title }];
}

/** `records` are all of a file or a tab, and `main` is what `findHeader` gave. */
export function readTables(records: readonly CsvRecord[], main: Header, choices: Choices): Sheet {
  if (records.filter(({ number }) => number > main.row).length > MAX_ROWS) return tooManyRows();
  const headers = headersAround(main, records, choices);
  const starts = headers.map(({ row }) => records.findIndex(({ number }) => number === row));
  const tables = headers.map((header, at) => readTable(records.slice((starts[at] ?? 0) + 1, starts[at + 1]), header));
  return {
    rows: tables.flatMap(({ rows }) => rows),
    problems: [
      ...aboutSkipped(records.slice(0, starts[0]), headers[0] ?? main),
      ...tables.flatMap(({ problems }) => problems),
    ],
    columns: tables.flatMap(({ columns = [] }) => columns),
    placeOf: (row, column) =>
      (tables.findLast((_, at) => (headers[at]?.row ?? 0) < row) ?? tables[0])?.placeOf(row, column) ?? '',
  };
}

/** Says which column seems to hold the names. */
export function withoutNames(records: readonly CsvRecord[], choices: Choices): Sheet {
  const headings = likeliestHeadings(records.slice(0, HEADER_SEARCH));
  const below = records.filter(({ number }) => headings && number > headings.number).slice(0, SAMPLES);
  const columns =
    headings && widthOf(headings) <= MAX_COLUMNS ? [...columnsOf(below, headerIn(headings, choices)).values()] : [];
  const names = columns.find(
    ({ column, samples }) =>
      !column && new Set(samples).size === samples.length && samples.some((text) => /^\p{L}\D*[^\d.]$/u.test(text)),
  );
  const hint = names
    ? `the names seem to be in ${names.place}. If so, add ${choiceText(names, 'name')}.`
    : 'head the columns with words such as name, cost, copies, text.';
  return { ...refusedSheet('No row has the heading "name"', hint, '', 'columns'), columns };
}

/** A choice that no column answers to is a slip. */
export function unmetChoice(choices: Choices, headers: readonly Header[]): Sheet | null {
  const key = Object.keys(choices).find((each) => headers.every(({ chosen }) => ![...chosen.values()].includes(each)));
  if (key === undefined) return null;
  const headings = [...new Set(headers.flatMap((header) => header.headings.filter(Boolean)))].slice(0, SAMPLES);
  return refusedSheet(`No column is headed ${excerpt(key)}`, `the headings are ${headings.map(excerpt).join(', ')}.`);
}
