import { existsSync, readFileSync } from 'node:fs';
import { openWorkspace } from '../../app/disk.ts';
import { readSheet, sheetBytes } from '../../app/sheet-file.ts';
import { Stop } from '../../app/stop.ts';
import { importSheet } from '../../sheets/import-sheet.ts';
import { importReport, problemsText, refusalText, updateReport } from '../../sheets/reports.ts';
import { applyEdits } from '../../sheets/rewrite-code.ts';
import type { Sheet, SheetProblem } from '../../sheets/sheet.ts';
import { updateFromSheet, type FileEdits } from '../../sheets/update-sheet.ts';
import type { ImportOptions } from '../import.ts';
import { refuseToReplace, writeWhole } from '../shared/output.ts';
import { finish, onDisk } from '../shared/stop.ts';
import { withoutExtension } from '../shared/terminal.ts';

const ADVICE: string =
  'Add --update to change its cards and keep the rest, or --force to replace it, or name another file with --output.';

function show(problems: readonly SheetProblem[], file: string): void {
  if (problems.length > 0) console.error(problemsText(problems, file));
  const refusal = refusalText(problems, file);
  if (refusal !== null) throw new Stop(1, refusal);
}

/** Where one file cannot be written, those before it are put back. */
function writeEdits(files: readonly FileEdits[]): void {
  const versions = files.map(({ source: { path, text }, edits }) => {
    const old = onDisk(`read ${path}`, () => readFileSync(path));
    const byteOrderMark = old.toString().startsWith('\ufeff') ? '\ufeff' : '';
    if (!old.equals(Buffer.from(byteOrderMark + text))) {
      throw new Stop(2, `Nothing was written: ${path} has a letter that is not UTF-8. Save it as UTF-8 first.`);
    }
    return { path, old, fresh: byteOrderMark + applyEdits(text, edits) };
  });
  for (const [at, { path, fresh }] of versions.entries()) {
    try {
      writeWhole(path, fresh);
    } catch (error) {
      for (const written of versions.slice(0, at)) writeWhole(written.path, written.old);
      throw error instanceof Stop ? new Stop(2, `${error.message} No file was changed.`) : error;
    }
  }
}

function updateFile(sheet: Sheet, file: string, output: string): void {
  if (output === '-') throw new Stop(2, '--update changes a file. Name one with --output.');
  if (!existsSync(output)) {
    throw new Stop(2, `There is no ${output} to update. Name the file with --output, or leave out --update.`);
  }
  const update = updateFromSheet(sheet, output, openWorkspace());
  show(update.problems, file);
  if (update.count === 0) throw new Stop(2, `There are no cards in ${file}.`);
  writeEdits(update.files);
  console.log(updateReport(update, process.cwd()));
}

export function runImport(
  file: string,
  { output = `${withoutExtension(file)}.hell`, force, update, encoding, sheet: tabs, column: columns }: ImportOptions,
): Promise<void> {
  return finish(async () => {
    const bytes = onDisk(`read ${file}`, () => sheetBytes(file));
    const sheet = await readSheet(file, bytes, output === '-' ? file : output, { encoding, tabs, columns });
    if (update) return updateFile(sheet, file, output);
    if (output !== '-') refuseToReplace(output, [file], { force, advice: ADVICE });
    const imported = importSheet(sheet, openWorkspace());
    const { source, problems, count } = imported;
    show(problems, file);
    if (source === null || count === 0) throw new Stop(2, `There are no cards in ${file}.`);
    if (output === '-') return void process.stdout.write(source);
    writeWhole(output, source);
    console.log(importReport(imported, output));
  });
}
