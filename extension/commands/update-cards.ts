/** Brings a sheet's changes into files that exist, as one edit that Undo takes back. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { UPDATE_CARDS, type CardUpdate, type UpdateCardsParams } from '../../server/lsp/protocol.ts';
import { asText, SHOW_DETAILS, type CommandLine } from './command-line.ts';

/** The editor gives all lines of a file one ending. */
function readsAs(document: vscode.TextDocument, text: string): boolean {
  return document.getText().replace(/\r\n?/g, '\n') === text.replace(/\r\n?/g, '\n');
}

/** Gives why it could not be done, or null. A file with unsaved changes stays unsaved. */
async function apply({ files }: CardUpdate, client: LanguageClient): Promise<string | null> {
  const opened = await Promise.all(
    files.map(async (file) => ({
      ...file,
      document: await vscode.workspace.openTextDocument(vscode.Uri.parse(file.uri)),
    })),
  );
  if (!opened.every(({ document, text }) => readsAs(document, text)))
    return 'A file changed meanwhile. Please try again.';
  const edit = new vscode.WorkspaceEdit();
  for (const { document, edits } of opened)
    for (const { range, text } of edits) edit.replace(document.uri, client.protocol2CodeConverter.asRange(range), text);
  const saved = opened.filter(({ document }) => !document.isDirty);
  if (opened.length > 0 && !(await vscode.workspace.applyEdit(edit))) return 'The editor could not change the files.';
  for (const { document } of saved) await document.save();
  return null;
}

export async function updateCards(
  commandLine: CommandLine,
  client: LanguageClient,
  sheet: vscode.Uri,
  target: vscode.Uri,
  encoding: string,
): Promise<void> {
  const params: UpdateCardsParams = { sheet: sheet.toString(), uri: target.toString(), encoding };
  const update = await client.sendRequest<CardUpdate>(UPDATE_CARDS, params);
  const { succeeded, problems, report } = update;
  // Undo works from a file that has changed.
  const changed = update.files.map(({ uri }) => vscode.Uri.parse(uri));
  const shown = changed.find(({ fsPath }) => fsPath === target.fsPath) ?? changed[0] ?? target;
  await vscode.window.showTextDocument(shown, { preview: false });
  const refusal = succeeded ? await apply(update, client) : null;
  if (refusal !== null) return void vscode.window.showErrorMessage(asText(refusal));
  commandLine.output.appendLine([problems, report].filter(Boolean).join('\n'));
  const [summary = '', ...details] = report.split('\n');
  const buttons = details.length > 0 && problems === '' ? [SHOW_DETAILS] : [];
  void commandLine.tell({ succeeded, stdout: summary, stderr: problems }, ...buttons);
}
