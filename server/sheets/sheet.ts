/** A table of cards, whichever kind of file it came from. */
import { figure } from '../text/english.ts';
import type { Column, RowKind } from './columns.ts';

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
  /** What the name of its tab says that it is. */
  readonly usualKind?: RowKind;
}

/** What the user says that columns hold, by their headings or letters. */
export type Choices = Readonly<Record<string, Column | 'comments'>>;

/** A column of a table that has something in it. */
export interface SheetColumn {
  readonly heading: string;
  /** What a choice calls it: its heading, or its letter where that would not do. */
  readonly key: string;
  /** Of its heading. */
  readonly place: string;
  /** Undefined where it is kept as comments. */
  readonly column: Column | undefined;
  readonly isChosen: boolean;
  readonly samples: readonly string[];
  /** The numbers of the first and last row of its table. */
  readonly span: readonly [number, number];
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
  /** JSON has none. */
  readonly columns?: readonly SheetColumn[];
  /** Those of a workbook that have something in them. */
  readonly tabs?: readonly { readonly name: string; readonly isRead: boolean }[];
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

/** The option that says what a column holds, to paste into a command. */
export function choiceText({ key }: Pick<SheetColumn, 'key'>, column: Choices[string]): string {
  return /^\w+$/.test(key + column) ? `--column ${key}=${column}` : `--column "${key}=${column}"`;
}
