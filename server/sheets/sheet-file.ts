/** From a file on disk to its rows. */
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { readCsv } from './read-csv.ts';
import { readJson } from './read-json.ts';
import { MAX_SHEET_MEGABYTES, type Sheet } from './sheet.ts';

export class RefusedSheetFile extends Error {
  constructor(
    message: string,
    readonly isTooLarge: boolean = false,
  ) {
    super(message);
  }
}

/** Throws RefusedSheetFile, or the system's error. */
export function readSheetFile(file: string, encoding: string): Sheet {
  if (normalizeEncoding(encoding) === null) {
    throw new RefusedSheetFile(
      `"${encoding}" is not an encoding. Some are utf-8, windows-1250, windows-1252 and macintosh.`,
    );
  }
  const found = statSync(file);
  if (!found.isFile()) throw new RefusedSheetFile(`Cannot read ${file}: it is not a file.`);
  if (found.size > MAX_SHEET_MEGABYTES * 1e6) {
    const message = `${file} is over ${MAX_SHEET_MEGABYTES} MB, which is the limit. Split it into several files.`;
    throw new RefusedSheetFile(message, true);
  }
  const text = legacyHookDecode(readFileSync(file), encoding);
  return /\.json$/i.test(file) ? readJson(text) : readCsv(text);
}
