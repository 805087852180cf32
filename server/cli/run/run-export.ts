import path from 'node:path';
import { filesBehind } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { withArtFrom } from '../../sheets/art-paths.ts';
import { exportRows } from '../../sheets/export-rows.ts';
import { excerpt, type Cells } from '../../sheets/sheet.ts';
import { writeCsv, writeJson } from '../../sheets/write-sheet.ts';
import { LONGEST_CELL, writeWorkbook } from '../../sheets/write-workbook.ts';
import { counted, figure } from '../../text/english.ts';
import { EXPORT_FORMATS, type ExportOptions } from '../export.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { finish } from '../shared/stop.ts';
import { readSound, report } from '../shared/terminal.ts';

function formatOf(output: string): ExportOptions['format'] {
  const ending = path.extname(output).slice(1).toLowerCase();
  if (['xls', 'xlsm', 'ods', 'numbers'].includes(ending)) {
    throw new Stop(2, `Antehell does not write .${ending}. End the name in .xlsx, which any spreadsheet opens.`);
  }
  return EXPORT_FORMATS.find((format) => format === ending);
}

function written(rows: readonly Cells[], format: ExportOptions['format']): string | Promise<Uint8Array> {
  if (format !== 'xlsx') return format === 'json' ? writeJson(rows) : writeCsv(rows, format === 'tsv' ? '\t' : ',');
  const long = rows.find((row) => Object.values(row).some((text) => text.length > LONGEST_CELL));
  if (long === undefined) return writeWorkbook(rows);
  const limit = `${figure(LONGEST_CELL)} characters, which is the limit of a workbook`;
  throw new Stop(1, `A cell of ${excerpt(long.name ?? '')} has more than ${limit}. Export it as JSON.`);
}

export function runExport(given: string, { format, output = '-', force }: ExportOptions): Promise<void> {
  return finish(async () => {
    if (format === 'xlsx' && output === '-') throw new Stop(2, 'A workbook needs a file. Name one with --output.');
    const { workspace, file } = readSound(given);
    const { rows, errors } = exportRows(file);
    report(errors, workspace);
    if (rows.length === 0) throw new Stop(2, `There are no cards in ${given}.`);
    const home = output === '-' ? file.path : output;
    const cards = rows.map((cells) => withArtFrom(file.path, home, cells, workspace.files));
    const text = await written(cards, format ?? formatOf(output));
    if (output === '-') return void process.stdout.write(text);
    refuseToReplace(output, filesBehind({ workspace, file }), { force });
    writeWhole(output, text);
    console.log(`Wrote ${counted(rows.length, 'row')} to ${output}.`);
  });
}
