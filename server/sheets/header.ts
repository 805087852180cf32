/** Finds a table's headings, and what each column holds. */
import { closest } from '../../grammar/closest.ts';
import { COLUMN_NAMES, columnHeaded, type Column } from './columns.ts';
import type { CsvRecord } from './records.ts';
import { excerpt, type SheetProblem } from './sheet.ts';

export interface Header {
  readonly row: number;
  readonly headings: readonly string[];
  /** Each column's position. */
  readonly positions: ReadonlyMap<Column, number>;
}

/** The headings are among this many filled rows from the top, so a title may stand above them. */
export const HEADER_SEARCH: number = 30;

function positionsIn(headings: readonly string[]): Map<Column, number> {
  const claims = headings.flatMap((heading, at) => {
    const claim = columnHeaded(heading);
    return claim ? [{ ...claim, at }] : [];
  });
  const weakestFirst = claims.sort((one, other) => other.rank - one.rank || other.at - one.at);
  return new Map(weakestFirst.map(({ column, at }) => [column, at]));
}

/** The row that names the most columns, `name` among them. */
export function findHeader(records: readonly CsvRecord[]): Header | null {
  const headers = records.map(({ number, cells }) => ({ row: number, headings: cells, positions: positionsIn(cells) }));
  return bestOf(headers.filter(({ positions }) => positions.has('name')));
}

export function bestOf<Found extends Header>(headers: readonly Found[]): Found | null {
  return headers.toSorted((one, other) => other.positions.size - one.positions.size)[0] ?? null;
}

function lettersOf(position: number): string {
  return (position >= 26 ? lettersOf(Math.floor(position / 26) - 1) : '') + String.fromCharCode(65 + (position % 26));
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
export function unreadColumn({ row, headings, positions }: Header, at: number): SheetProblem {
  const heading = headings[at] ?? '';
  const place = cellPlace(row, at, heading);
  const claim = columnHeaded(heading);
  if (!claim) return unknownHeading(heading, place);
  const rival = positions.get(claim.column) ?? 0;
  const title = `Column ${lettersOf(rival)} holds the ${claim.column} already`;
  if (columnHeaded(headings[rival] ?? '')?.rank === claim.rank) {
    return { severity: 'error', place, title, hint: 'rename or delete one of the two.' };
  }
  return { severity: 'warning', place, title: `${title}, so this one is kept as comments` };
}
