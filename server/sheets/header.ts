/** Finds a table's headings, and what each column holds. */
import { closest } from '../../grammar/closest.ts';
import { COLUMN_NAMES, columnHeaded, headingKey, type Column } from './columns.ts';
import type { CsvRecord } from './records.ts';
import { excerpt, MAX_COLUMNS, type Choices, type SheetProblem } from './sheet.ts';

export interface Header {
  readonly row: number;
  readonly headings: readonly string[];
  /** Each column's position. */
  readonly positions: ReadonlyMap<Column, number>;
  /** The key of the user's choice, for each position that has one. */
  readonly chosen: ReadonlyMap<number, string>;
}

/** The headings are among this many filled rows from the top, so a title may stand above them. */
export const HEADER_SEARCH: number = 30;

export function lettersOf(position: number): string {
  return (position >= 26 ? lettersOf(Math.floor(position / 26) - 1) : '') + String.fromCharCode(65 + (position % 26));
}

/** A heading goes before a letter. */
function positionsCalled(key: string, headings: readonly string[]): number[] {
  const where = (test: (at: number) => boolean): number[] => [...headings.keys()].filter(test);
  const headed = where((at) => headingKey(key) !== '' && headingKey(headings[at] ?? '') === headingKey(key));
  return headed.length > 0 ? headed : where((at) => lettersOf(at) === key.toUpperCase());
}

export function headerIn({ number, cells }: CsvRecord, choices: Choices): Header {
  const headings = cells.slice(0, MAX_COLUMNS + 1);
  const chosen = new Map(
    Object.keys(choices).flatMap((key) => positionsCalled(key, headings).map((at) => [at, key] as const)),
  );
  const claims = headings.flatMap((heading, at) => {
    const choice = chosen.has(at) ? choices[chosen.get(at) ?? ''] : undefined;
    const claim = choice === 'comments' ? undefined : choice ? { column: choice, rank: -1 } : columnHeaded(heading);
    return claim ? [{ ...claim, at }] : [];
  });
  const weakestFirst = claims.sort((one, other) => other.rank - one.rank || other.at - one.at);
  return {
    row: number,
    headings: cells,
    positions: new Map(weakestFirst.map(({ column, at }) => [column, at])),
    chosen,
  };
}

export function widthOf({ cells }: CsvRecord): number {
  return cells.filter(Boolean).length;
}

function hasNumber({ cells }: CsvRecord): boolean {
  return cells.some((cell) => /^[\d.,]+$/.test(cell));
}

/** By shape alone: the first row of words that is nearly as wide as any, since a column may lack a heading. */
export function likeliestHeadings(records: readonly CsvRecord[]): CsvRecord | undefined {
  const [widest] = records.toSorted((one, other) => widthOf(other) - widthOf(one));
  return records.find((record) => widest && 3 * widthOf(record) >= 2 * widthOf(widest) && !hasNumber(record)) ?? widest;
}

/** The row that names the most columns, `name` among them. */
export function findHeader(records: readonly CsvRecord[], choices: Choices): Header | null {
  const headers = records.slice(0, HEADER_SEARCH).map((record) => headerIn(record, choices));
  const named = headers.filter(({ positions }) => positions.has('name'));
  const best = bestOf(named);
  if (best === null || best.chosen.size === 0) return best;
  // A letter fits any row.
  const tied = named.filter(({ positions }) => positions.size === best.positions.size);
  const likeliest = likeliestHeadings(tied.map(({ row, headings }) => ({ number: row, cells: headings })));
  return tied.find(({ row }) => row === likeliest?.number) ?? best;
}

/** The headings of each table, where several stand one below the other. `main` is what `findHeader` gave. */
export function headersAround(main: Header, records: readonly CsvRecord[], choices: Choices): Header[] {
  const wordOf = ({ headings, positions }: Header): string => headingKey(headings[positions.get('name') ?? -1] ?? '');
  const isHeading = (key: string): boolean => main.headings.some((each) => headingKey(each) === headingKey(key));
  const byHeading = Object.fromEntries(Object.entries(choices).filter(([key]) => isHeading(key)));
  const headers: Header[] = [];
  for (const [at, record] of records.entries()) {
    if (record.number === main.row) headers.push(main);
    if (record.number === main.row || hasNumber(record)) continue;
    const header = headerIn(record, byHeading);
    const isApart = records[at - 1]?.number !== record.number - 1;
    const isRepeated = record.cells.every(
      (cell, position) => cell === '' || cell === headers.at(-1)?.headings[position],
    );
    if (header.positions.has('name') && header.positions.size > 1 && !isRepeated)
      if (isApart || wordOf(header) === wordOf(main)) headers.push(headerIn(record, choices));
  }
  return headers;
}

export function bestOf<Found extends Header>(headers: readonly Found[]): Found | null {
  // A letter fits a row however it is split, so then the widest is taken.
  const width = ({ chosen, headings }: Header): number => (chosen.size > 0 ? headings.filter(Boolean).length : 0);
  return (
    headers.toSorted((one, other) => other.positions.size - one.positions.size || width(other) - width(one))[0] ?? null
  );
}

export function cellPlace(row: number, position: number, heading: string = ''): string {
  return `row ${row}, column ${lettersOf(position)}${heading ? ` (${excerpt(heading).slice(1, -1)})` : ''}`;
}

export function unknownHeading(heading: string, place: string): SheetProblem {
  const near = closest(heading, COLUMN_NAMES, String);
  const hint = near ? `did you mean "${near}"?` : undefined;
  const title = `${heading ? excerpt(heading) : 'A column with no heading'} is not a part of a card, so it is kept as comments`;
  return { severity: 'warning', place, title, hint };
}

/** About a column that has something in it, and that is not read. */
export function unreadColumn({ row, headings, positions, chosen }: Header, at: number): SheetProblem {
  const heading = headings[at] ?? '';
  const place = cellPlace(row, at, heading);
  const claim = columnHeaded(heading);
  if (!claim) return unknownHeading(heading, place);
  const rival = positions.get(claim.column) ?? 0;
  const title = `Column ${lettersOf(rival)} holds the ${claim.column} already`;
  if (!chosen.has(rival) && columnHeaded(headings[rival] ?? '')?.rank === claim.rank) {
    return { severity: 'error', place, title, hint: 'rename or delete one of the two.' };
  }
  return { severity: 'warning', place, title: `${title}, so this one is kept as comments` };
}
