import { filesBehind } from '../../app/inputs.ts';
import { Stop } from '../../app/stop.ts';
import { exportRows } from '../../sheets/export-rows.ts';
import { writeCsv, writeJson } from '../../sheets/write-sheet.ts';
import { counted } from '../../text/english.ts';
import type { ExportOptions } from '../export.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { finish } from '../shared/stop.ts';
import { readSound, report } from '../shared/terminal.ts';

export function runExport(given: string, { format, output = '-', force }: ExportOptions): Promise<void> {
  return finish(() => {
    const { workspace, file } = readSound(given);
    const { rows, errors } = exportRows(file);
    report(errors, workspace);
    if (rows.length === 0) throw new Stop(2, `There are no cards in ${given}.`);
    const isJson = format ? format === 'json' : /\.json$/i.test(output);
    const text = isJson ? writeJson(rows) : writeCsv(rows);
    if (output === '-') return void process.stdout.write(text);
    refuseToReplace(output, filesBehind({ workspace, file }), { force });
    writeWhole(output, text);
    console.log(`Wrote ${counted(rows.length, 'row')} to ${output}.`);
  });
}
