/** Brings a sheet's cards into a new file, or into files that exist as one edit that Undo takes back. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { UPDATE_CARDS, type CardUpdate, type UpdateCardsParams } from '../../server/lsp/protocol.ts';
import { SETTINGS_SECTION } from '../client.ts';
import { askWhere, type Given } from './chosen-file.ts';
import { remediesFor } from './import-remedies.ts';
import { runLongJob, showFile } from './long-job.ts';
import { tell } from './notices.ts';

/** The editor gives all lines of a file one ending. */
function readsAs(document: vscode.TextDocument, text: string): boolean {
  return document.getText().replace(/\r\n?/g, '\n') === text.replace(/\r\n?/g, '\n');
}

/** A file with unsaved changes stays unsaved. */
async function apply({ files }: CardUpdate, client: LanguageClient): Promise<void> {
  const opened = await Promise.all(
    files.map(async (file) => ({
      ...file,
      document: await vscode.workspace.openTextDocument(vscode.Uri.parse(file.uri)),
    })),
  );
  if (!opened.every(({ document, text }) => readsAs(document, text)))
    throw new Error('A file changed meanwhile. Please try again.');
  const edit = new vscode.WorkspaceEdit();
  for (const { document, edits } of opened)
    for (const { range, text } of edits) edit.replace(document.uri, client.protocol2CodeConverter.asRange(range), text);
  const saved = opened.filter(({ document }) => !document.isDirty);
  if (opened.length > 0 && !(await vscode.workspace.applyEdit(edit)))
    throw new Error('The editor could not change the files.');
  for (const { document } of saved) await document.save();
}

async function runImport(client: LanguageClient, params: UpdateCardsParams): Promise<void> {
  const target = vscode.Uri.parse(params.uri);
  const unsaved = vscode.workspace.textDocuments.find(({ uri, isDirty }) => isDirty && uri.toString() === params.sheet);
  const done = await runLongJob(
    'Importing cards',
    async ({ token, isAwaited }) => {
      const update = await client.sendRequest<CardUpdate>(UPDATE_CARDS, { ...params, text: unsaved?.getText() }, token);
      if (update.source !== undefined) await vscode.workspace.fs.writeFile(target, Buffer.from(update.source));
      // Undo works from a file that has changed.
      const changed = update.files.map(({ uri }) => vscode.Uri.parse(uri));
      const shown = changed.find(({ fsPath }) => fsPath === target.fsPath) ?? changed[0] ?? target;
      const isShown = update.succeeded && isAwaited();
      if (isShown) await showFile(shown);
      await apply(update, client);
      return { update, unseen: update.succeeded && !isShown ? shown : null };
    },
    params.uri,
  );
  if (done === undefined) return;
  const { update, unseen } = done;
  client.outputChannel.appendLine([update.problems, update.report].filter(Boolean).join('\n'));
  const remedies = remediesFor(update, params);
  const outcome = { ...update, words: update.summary, hasWarnings: update.problems !== '' };
  // Not awaited, since a command would last as long as its notice.
  void tell(outcome, client.outputChannel, ...(unseen ? ['Show'] : []), ...remedies.keys()).then(async (clicked) => {
    if (unseen && clicked === 'Show') await showFile(unseen);
    const change = await remedies.get(clicked ?? '')?.();
    if (change) await runImport(client, { ...params, ...change, replaces: update.source ?? params.replaces });
  });
}

export async function importCards(client: LanguageClient, given: Given): Promise<void> {
  const dialog = { title: 'Import cards', filters: { Spreadsheets: ['xlsx', 'xlsm', 'csv', 'tsv', 'txt', 'json'] } };
  const sheet = given instanceof vscode.Uri ? given : (await vscode.window.showOpenDialog(dialog))?.[0];
  const target = sheet && (await askWhere('Save the cards', sheet, '.hell', { Antehell: ['hell'] }));
  if (!sheet || !target) return;
  const encoding = vscode.workspace.getConfiguration(SETTINGS_SECTION).get('import.encoding', 'utf-8');
  await runImport(client, { sheet: sheet.toString(), uri: target.toString(), encoding });
}
