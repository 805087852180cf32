/** From a file on disk to its rows. */
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { readCsv } from '../sheets/read-csv.ts';
import { readJson } from '../sheets/read-json.ts';
import { MAX_SHEET_MEGABYTES, type Sheet } from '../sheets/sheet.ts';
import { Stop } from './stop.ts';

/** Throws Stop, or the system's error. */
export function readSheetFile(file: string, encoding: string): Sheet {
  if (normalizeEncoding(encoding) === null) {
    throw new Stop(2, `"${encoding}" is not an encoding. Some are utf-8, windows-1250, windows-1252 and macintosh.`);
  }
  const found = statSync(file);
  if (!found.isFile()) throw new Stop(2, `Cannot read ${file}: it is not a file.`);
  if (found.size > MAX_SHEET_MEGABYTES * 1e6) {
    const message = `${file} is over ${MAX_SHEET_MEGABYTES} MB, which is the limit. Split it into several files.`;
    throw new Stop(1, message);
  }
  const text = legacyHookDecode(readFileSync(file), encoding);
  return /\.json$/i.test(file) ? readJson(text) : readCsv(text);
}
