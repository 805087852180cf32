/** `import`, and `import --update`, on the texts as an editor has them. It writes nothing, so that the editor's Undo works. */
import path from 'node:path';
import type { Range } from '../compiler/files/source-text.ts';
import { Workspace } from '../compiler/workspace.ts';
import { importSheet } from '../sheets/import-sheet.ts';
import { importReport, problemsText, refusalText, updateReport } from '../sheets/reports.ts';
import type { Sheet, SheetColumn, SheetProblem } from '../sheets/sheet.ts';
import { updateFromSheet } from '../sheets/update-sheet.ts';
import type { JobContext } from './pool/messages.ts';
import { readingsOf, readSheet, sheetBytes, type Reading, type SheetOptions } from './sheet-file.ts';

export interface ImportOrder extends SheetOptions {
  readonly sheet: string;
  /** The `.hell` file, which is updated if it exists. */
  readonly path: string;
  /** What an earlier try wrote there. While the file still holds just that, it is written anew. */
  readonly replaces?: string;
}

export interface CardImport {
  readonly succeeded: boolean;
  /** What was done, or the first error. */
  readonly summary: string;
  readonly problems: string;
  readonly report: string;
  /** The text of a new file. */
  readonly source?: string;
  readonly files: readonly {
    readonly path: string;
    /** What the edits were made for. */
    readonly text: string;
    readonly edits: readonly { readonly range: Range; readonly text: string }[];
  }[];
  /** Where the sheet is not in its encoding: how it reads in others. */
  readonly readings?: readonly Reading[];
  /** Where it may help to say which column is which. */
  readonly columns?: readonly SheetColumn[];
  /** Where a workbook has several. */
  readonly tabs?: Sheet['tabs'];
}

type Made = Pick<CardImport, 'report' | 'source' | 'files'> & { problems: readonly SheetProblem[]; count: number };

function made(sheet: Sheet, { path: file, replaces }: ImportOrder, workspace: Workspace): Made {
  if (workspace.files.kindOf(file) === null || workspace.textOf(file) === replaces) {
    const imported = importSheet(sheet, workspace);
    return {
      ...imported,
      source: imported.source ?? undefined,
      report: importReport(imported, path.basename(file)),
      files: [],
    };
  }
  const update = updateFromSheet(sheet, file, workspace);
  const files = update.files.map(({ source, edits }) => ({
    path: source.path,
    text: source.text,
    edits: edits.map((edit) => ({ range: source.rangeOf(edit), text: edit.text })),
  }));
  return { ...update, report: updateReport(update, path.dirname(file)), files };
}

export async function importing(order: ImportOrder, context: JobContext): Promise<CardImport> {
  // Closed files are read afresh, since one outside the editor's folders is not watched.
  const workspace = new Workspace(context.workspace.files, context.workspace.baseFolder);
  const name = path.basename(order.sheet);
  const sheet = await readSheet(order.sheet, sheetBytes(order.sheet), order.path, order);
  const { problems: found, count, report, source, files } = made(sheet, order, workspace);
  const problems = problemsText(found, name);
  const refusal = refusalText(found, name) ?? (count === 0 ? `There are no cards in ${name}.` : null);
  const mayHelp = refusal !== null || found.some(({ remedy }) => remedy === 'columns');
  const remedies = {
    ...(mayHelp && sheet.columns?.length ? { columns: sheet.columns } : {}),
    ...(found.length > 0 && (sheet.tabs?.length ?? 0) > 1 && { tabs: sheet.tabs }),
  };
  if (refusal === null) {
    return { succeeded: true, summary: report.replace(/\n {2}[^]*/, ''), problems, report, source, files, ...remedies };
  }
  const isGarbled = found.some(({ remedy }) => remedy === 'encoding');
  return {
    succeeded: false,
    summary: refusal,
    problems,
    report: '',
    files: [],
    ...remedies,
    ...(isGarbled && { readings: readingsOf(order.sheet) }),
  };
}
