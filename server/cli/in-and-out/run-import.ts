import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { importSheet } from '../../render/spreadsheet/import-sheet.ts';
import { readCsv } from '../../render/spreadsheet/read-csv.ts';
import { readJson } from '../../render/spreadsheet/read-json.ts';
import { MAX_SHEET_MEGABYTES, type SheetProblem } from '../../render/spreadsheet/sheet.ts';
import type { ImportOptions } from '../import.ts';
import { counted } from '../../render/play/names.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { stopOnErrors, withoutExtension } from '../shared/sound-input.ts';
import { exitCodeOf, onDisk, Stop } from '../shared/stop.ts';

const MOST_SHOWN: number = 100;

function readText(file: string, encoding: string): string {
  if (normalizeEncoding(encoding) === null) {
    throw new Stop(2, `"${encoding}" is not an encoding. Some are utf-8, windows-1250, windows-1252 and macintosh.`);
  }
  const found = onDisk(`read ${file}`, () => statSync(file));
  if (!found.isFile()) throw new Stop(2, `Cannot read ${file}: it is not a file.`);
  if (found.size > MAX_SHEET_MEGABYTES * 1e6) {
    throw new Stop(1, `${file} is over ${MAX_SHEET_MEGABYTES} MB, which is the limit. Split it into several files.`);
  }
  return legacyHookDecode(
    onDisk(`read ${file}`, () => readFileSync(file)),
    encoding,
  );
}

function show(problems: readonly SheetProblem[], file: string): void {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const shown = problems.length > MOST_SHOWN && errors.length > 0 ? errors : problems;
  for (const { severity, place, title, explanation, hint } of shown.slice(0, MOST_SHOWN)) {
    const lines = [`${file}${place && `, ${place}`}: ${severity}: ${title}`, explanation, hint && `Hint: ${hint}`];
    console.error(
      lines
        .filter(Boolean)
        .join('\n  ')
        .replace(/(?!\n)\p{Cc}/gu, ' '),
    );
  }
  if (shown.length > MOST_SHOWN) console.error(`${shown.length - MOST_SHOWN} more are not shown.`);
  stopOnErrors(errors.length);
}

export function runImport(
  file: string,
  { output = `${withoutExtension(file)}.hell`, force, encoding }: ImportOptions,
): Promise<number> {
  return exitCodeOf(() => {
    const text = readText(file, encoding);
    if (output !== '-') refuseToReplace(output, [file], { force });
    const { source, problems, count, manual } = importSheet(/\.json$/i.test(file) ? readJson(text) : readCsv(text));
    show(problems, file);
    if (source === null || count === 0) throw new Stop(2, `There are no cards in ${file}.`);
    if (output === '-') return void process.stdout.write(source);
    writeWhole(output, source);
    console.log(`Wrote ${counted(count, 'row')} to ${output}.`);
    if (manual > 0) console.log(`Prose made ${counted(manual, 'manual card')}: these print, but are not simulated.`);
  });
}
