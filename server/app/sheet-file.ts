/** From a file on disk to its rows. */
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { readCsv } from '../sheets/read-csv.ts';
import { readJson } from '../sheets/read-json.ts';
import { excerpt, MAX_SHEET_MEGABYTES, type Sheet } from '../sheets/sheet.ts';
import { Stop } from './stop.ts';

export interface SheetOptions {
  readonly encoding: string;
  /** An editor's unsaved text of the sheet. */
  readonly text?: string;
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

/** Throws Stop, or the system's error. */
export function readSheetFile(file: string, { encoding, text: unsaved }: SheetOptions): Sheet {
  if (normalizeEncoding(encoding) === null) {
    throw new Stop(2, `"${encoding}" is not an encoding. Some are utf-8, windows-1250, windows-1252 and macintosh.`);
  }
  const found = statSync(file);
  if (!found.isFile()) throw new Stop(2, `Cannot read ${file}: it is not a file.`);
  if (found.size > MAX_SHEET_MEGABYTES * 1e6) {
    const message = `${file} is over ${MAX_SHEET_MEGABYTES} MB, which is the limit. Split it into several files.`;
    throw new Stop(1, message);
  }
  const text = unsaved ?? legacyHookDecode(readFileSync(file), encoding);
  return /\.json$/i.test(file) ? readJson(text) : readCsv(text);
}
