/** From a file on disk to its rows. */
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { withArtFrom } from '../sheets/art-paths.ts';
import { readCsv } from '../sheets/read-csv.ts';
import { readJson } from '../sheets/read-json.ts';
import { readWorkbook } from '../sheets/read-workbook.ts';
import { excerpt, MAX_SHEET_MEGABYTES, type Choices, type Sheet } from '../sheets/sheet.ts';
import { MAX_WORKBOOK_MEGABYTES } from '../sheets/workbook-tabs.ts';
import { DISK } from './disk.ts';
import { Stop } from './stop.ts';

export interface SheetOptions {
  readonly encoding: string;
  /** An editor's unsaved text of the sheet. */
  readonly text?: string;
  readonly columns?: Choices;
  /** Of a workbook. With none, each that holds cards is read. */
  readonly tabs?: readonly string[];
}

export interface Reading {
  readonly encoding: string;
  readonly name: string;
  readonly sample: string;
}

const ENCODINGS: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European (Windows)',
  'windows-1250': 'Central European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1251': 'Cyrillic (Windows)',
  'windows-1253': 'Greek (Windows)',
  'windows-1254': 'Turkish (Windows)',
  'windows-1257': 'Baltic (Windows)',
  shift_jis: 'Japanese',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

/** How the first word that is not ASCII reads in each usual encoding, for the user to choose by. */
export function readingsOf(file: string): Reading[] {
  const bytes = readFileSync(file);
  const first = bytes.findIndex((byte) => byte > 127);
  const start = Math.max(bytes.lastIndexOf('\n', first) + 1, first - 20);
  return Object.entries(ENCODINGS).map(([encoding, name]) => {
    return { encoding, name, sample: excerpt(legacyHookDecode(bytes.subarray(start, first + 60), encoding)) };
  });
}

function tooLarge(file: string, megabytes: number): Stop {
  return new Stop(1, `${file} is over ${megabytes} MB, which is the limit. Split it into several files.`);
}

/** Throws Stop, or the system's error. */
export function sheetBytes(file: string): Buffer {
  const found = statSync(file);
  if (!found.isFile()) throw new Stop(2, `Cannot read ${file}: it is not a file.`);
  const megabytes = /\.xls[xm]$/i.test(file) ? MAX_WORKBOOK_MEGABYTES : MAX_SHEET_MEGABYTES;
  if (found.size > megabytes * 1e6) throw tooLarge(file, megabytes);
  return readFileSync(file);
}

async function sheetIn(file: string, bytes: Buffer, options: SheetOptions): Promise<Sheet> {
  const { encoding, columns = {}, tabs = [] } = options;
  if (normalizeEncoding(encoding) === null) {
    throw new Stop(2, `"${encoding}" is not an encoding. Some are utf-8, windows-1250, windows-1252 and macintosh.`);
  }
  // Not by its name, since an export of format 1 may be CSV that is called .xlsx.
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') return readWorkbook(bytes, columns, tabs);
  if (bytes.length > MAX_SHEET_MEGABYTES * 1e6) throw tooLarge(file, MAX_SHEET_MEGABYTES);
  if (tabs.length > 0) throw new Stop(2, '--sheet is for an .xlsx workbook.');
  const text = options.text ?? legacyHookDecode(bytes, encoding);
  if (!/\.json$/i.test(file)) return readCsv(text, columns);
  if (Object.keys(columns).length > 0) throw new Stop(2, '--column is for a spreadsheet, not for JSON.');
  return readJson(text);
}

/** Its pictures are named as `target`, the `.hell` file, must name them. Throws Stop. */
export async function readSheet(file: string, bytes: Buffer, target: string, options: SheetOptions): Promise<Sheet> {
  const sheet = await sheetIn(file, bytes, options);
  return { ...sheet, rows: sheet.rows.map((row) => ({ ...row, cells: withArtFrom(file, target, row.cells, DISK) })) };
}
