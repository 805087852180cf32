/** From the bytes of an .xlsx file to the records of its tabs. */
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { figure } from '../text/english.ts';
import { UNCALCULATED } from './cell-values.ts';
import type { CsvRecord } from './records.ts';
import { cleanCell, MAX_SHEET_MEGABYTES } from './sheet.ts';

export const MAX_WORKBOOK_MEGABYTES: number = 200;
export const MAX_UNPACKED_MEGABYTES: number = 50;
export const MAX_WORKBOOK_CELLS: number = 20_000_000;

export interface Tab {
  readonly name: string;
  readonly records: readonly CsvRecord[];
}

export class PastLimit extends Error {}

/** Pictures stay packed, and so do not count. */
function unpacked(bytes: Uint8Array): Unzipped {
  let total = 0;
  const filter = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }): boolean => {
    if (!/^xl\/(?:_rels\/|worksheets\/)?[^/]+\.(?:xml|rels)$/.test(name)) return false;
    total += Math.max(size, originalSize);
    if (total > MAX_UNPACKED_MEGABYTES * 1e6)
      throw new PastLimit(`It unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB`);
    return true;
  };
  return unzipSync(bytes, { filter });
}

/** How many cells the reader lays out: all from A1 to the last that is filled, and one for each row below. */
function extentOf(xml: string): number {
  let [rows, filledRows, columns] = [0, 0, 0];
  for (const [, tag = '', letters = '', row] of xml.matchAll(
    /<(?:\w+:)?(?:row|c)\b(?=([^<>]*))[^<>]*?\br=["']([A-Z]*)(\d+)/g,
  )) {
    rows = Math.max(rows, Number(row));
    if (letters === '' || tag.endsWith('/')) continue;
    filledRows = Math.max(filledRows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows + filledRows * columns;
}

/** The reader takes a broken formula for an empty cell, which would be a silent misread. */
function withErrorsAsText(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?c\b[^<>]*\bt=["'])e(?=["'])/g, '$1str')
    .replace(
      /<c (?![^<>]*\bt="str")[^<>]*?\b(r="\w+")[^<>]*><f\b[^<>]*(?:\/>|>[^<>]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      `<c $1 t="str"><v>${UNCALCULATED}</v></c>`,
    );
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00\.000Z$|\.000Z$/, '') ?? '';
  // A spreadsheet shows 15 digits, which hide what binary fractions add.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'boolean' ? String(value).toUpperCase() : cleanCell(String(value ?? ''));
}

/** Throws PastLimit, or whatever the readers make of a damaged file. */
export async function readTabs(bytes: Uint8Array): Promise<Tab[]> {
  const parts = unpacked(bytes);
  let cells = 0;
  for (const [name, part] of Object.entries(parts).filter(([each]) => /sheets?\b|sheet\d/.test(each))) {
    const xml = strFromU8(part);
    cells += extentOf(xml);
    if (cells > MAX_WORKBOOK_CELLS) throw new PastLimit(`Its tabs span more than ${figure(MAX_WORKBOOK_CELLS)} cells`);
    parts[name] = strToU8(withErrorsAsText(xml));
  }
  let characters = 0;
  const counted = (value: unknown): string => {
    const text = textOf(value);
    characters += text.length;
    if (characters <= MAX_SHEET_MEGABYTES * 1e6) return text;
    throw new PastLimit(`Its cells hold more than ${figure(MAX_SHEET_MEGABYTES * 1e6)} characters`);
  };
  const tabs = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
  return tabs.map(({ sheet, data }) => ({
    name: sheet,
    records: data.flatMap((row, at) =>
      row.every((value) => value === null) ? [] : [{ number: at + 1, cells: row.map(counted) }],
    ),
  }));
}
