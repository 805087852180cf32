/** `import --update` on the texts as the editor has them. The extension makes the edits, so that Undo works. */
import path from 'node:path';
import { readSheetFile } from '../app/sheet-file.ts';
import { Workspace } from '../compiler/workspace.ts';
import { problemsText, updateReport } from '../sheets/reports.ts';
import { updateFromSheet } from '../sheets/update-sheet.ts';
import { UPDATE_CARDS, type CardUpdate, type UpdateCardsParams } from './protocol.ts';
import type { Feature, Session } from './session.ts';

function failure(problems: string): CardUpdate {
  return { succeeded: false, problems, report: '', files: [] };
}

function cardUpdate({ sheet, uri, encoding }: UpdateCardsParams, session: Session): CardUpdate {
  const [sheetFile, file] = [session.pathOf(sheet), session.pathOf(uri)];
  // Closed files are read afresh, since one outside the editor's folders is not watched.
  const workspace = new Workspace(session.workspace.files, session.workspace.baseFolder);
  const update = updateFromSheet(readSheetFile(sheetFile, encoding), file, workspace);
  const problems = problemsText(update.problems, path.basename(sheetFile));
  if (update.problems.some(({ severity }) => severity === 'error')) return failure(`${problems}\nNothing was changed.`);
  if (update.count === 0) return failure(`There are no cards in ${path.basename(sheetFile)}.`);
  const files = update.files.map(({ source, edits }) => ({
    uri: session.uriOf(source.path),
    text: source.text,
    edits: edits.map((edit) => ({ range: source.rangeOf(edit), text: edit.text })),
  }));
  return { succeeded: true, problems, report: updateReport(update, path.dirname(file)), files };
}

export const updateCards: Feature = (session) => {
  session.connection.onRequest(UPDATE_CARDS, (params: UpdateCardsParams): CardUpdate => {
    try {
      return cardUpdate(params, session);
    } catch (error) {
      return failure((error as Error).message);
    }
  });
  return {};
};
