/** A table of cards, whichever kind of file it came from. */
import { figure } from '../text/english.ts';
import type { Column } from './columns.ts';

export const MAX_SHEET_MEGABYTES: number = 5;
export const MAX_ROWS: number = 10_000;
export const MAX_COLUMNS: number = 1_024;

export type Cells = Partial<Record<Column, string>>;

export interface Row {
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  /** Trimmed, and never empty. */
  readonly cells: Cells;
  /** The columns that the sheet has, and that this row leaves empty. */
  readonly blanks: readonly Column[];
  /** What stands under headings that mean nothing to us. */
  readonly extras: readonly { readonly heading: string; readonly text: string }[];
}

export interface SheetProblem {
  readonly severity: 'error' | 'warning';
  /** The `.hell` file that it is in, if it is not in the sheet. */
  readonly file?: string;
  /** Such as `row 4, column C (Cost)`. Empty for the file as a whole. */
  readonly place: string;
  readonly title: string;
  readonly explanation?: string;
  readonly hint?: string;
  /** What the user could say that would mend it. An editor asks for that. */
  readonly remedy?: 'encoding' | 'columns';
}

export interface Sheet {
  readonly rows: readonly Row[];
  readonly problems: readonly SheetProblem[];
  readonly placeOf: (row: number, column?: Column) => string;
}

export function refusedSheet(title: string, hint?: string, place: string = '', remedy?: SheetProblem['remedy']): Sheet {
  return {
    rows: [],
    problems: [{ severity: 'error', place, title, hint, ...(remedy && { remedy }) }],
    placeOf: () => place,
  };
}

export function tooManyRows(): Sheet {
  return refusedSheet(
    `There are more than ${figure(MAX_ROWS)} rows, which is the limit`,
    'split it into several files.',
  );
}

export function cleanCell(text: string): string {
  return text.replace(/\r\n?/g, '\n').trim();
}

/** The start of a cell, on one line, for a message. */
export function excerpt(text: string): string {
  const flat = text.replace(/[\s\p{Cc}]+/gu, ' ');
  return `"${flat.length > 50 ? `${flat.slice(0, 49)}…` : flat}"`;
}
