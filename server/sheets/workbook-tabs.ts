/** From the bytes of an .xlsx file to the records of its tabs. */
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { figure } from '../text/english.ts';
import type { CsvRecord } from './records.ts';
import { cleanCell, MAX_SHEET_MEGABYTES } from './sheet.ts';
import { extentOf, listedTabs, mergesIn, withErrorsAsText, withoutStruck } from './workbook-xml.ts';

export const MAX_WORKBOOK_MEGABYTES: number = 200;
export const MAX_UNPACKED_MEGABYTES: number = 50;
export const MAX_WORKBOOK_CELLS: number = 20_000_000;

const LIST: string = 'xl/workbook.xml';
const TEXTS: string = 'xl/sharedStrings.xml';

export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  readonly records: readonly CsvRecord[];
}

export interface Workbook {
  readonly tabs: readonly Tab[];
  /** The first words that were left out for being struck out. */
  readonly struck: string | undefined;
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

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00\.000Z$|\.000Z$/, '') ?? '';
  // A spreadsheet shows 15 digits, which hide what binary fractions add.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'boolean' ? String(value).toUpperCase() : cleanCell(typeof value === 'string' ? value : '');
}

/** Throws PastLimit, or whatever the readers make of a damaged file. */
export async function readTabs(bytes: Uint8Array): Promise<Workbook> {
  const parts = unpacked(bytes);
  const xmlOf = (part: string): string => strFromU8(parts[part] ?? new Uint8Array());
  const listed = listedTabs(xmlOf(LIST), xmlOf('xl/_rels/workbook.xml.rels'));
  const charts = new Set(listed.filter(({ part }) => part === undefined).map(({ tag }) => tag));
  parts[LIST] = strToU8(xmlOf(LIST).replace(/<[^<>]*>/g, (tag) => (charts.has(tag) ? '' : tag)));
  let struck: string | undefined;
  const unstruck = (xml: string): string => withoutStruck(xml, (words) => (struck ??= words));
  if (TEXTS in parts) parts[TEXTS] = strToU8(unstruck(xmlOf(TEXTS)));
  let cells = 0;
  const tables = listed.flatMap(({ part, isHidden }) => {
    if (part === undefined) return [];
    const xml = xmlOf(part);
    const merges = mergesIn(xml);
    cells += merges.reduce((sum, { first, last }) => sum + last - first, extentOf(xml));
    if (cells > MAX_WORKBOOK_CELLS) throw new PastLimit(`Its tabs span more than ${figure(MAX_WORKBOOK_CELLS)} cells`);
    parts[part] = strToU8(unstruck(withErrorsAsText(xml)));
    return { isHidden, merges };
  });
  let characters = 0;
  const counted = (value: unknown): string => {
    const text = textOf(value);
    characters += text.length;
    if (characters <= MAX_SHEET_MEGABYTES * 1e6) return text;
    throw new PastLimit(`Its cells hold more than ${figure(MAX_SHEET_MEGABYTES * 1e6)} characters`);
  };
  const read = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
  const tabs = read.map(({ sheet: name, data }, at) => {
    const { isHidden = false, merges = [] } = tables[at] ?? {};
    const filled = new Map(
      data.flatMap((row, above) => (row.some((value) => value !== null) ? [[above + 1, row]] : [])),
    );
    // A row that holds nothing of its own only makes the one above it taller.
    for (const { column, first, last } of merges) {
      for (let number = first + 1; number <= last; number++)
        filled.get(number)?.splice(column, 1, data[first - 1]?.[column] ?? null);
    }
    return { name, isHidden, records: [...filled].map(([number, row]) => ({ number, cells: row.map(counted) })) };
  });
  return { tabs, struck };
}
