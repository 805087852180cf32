/** Writes a game that was played by hand into its file, as a scenario. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { PlayParams } from '../../server/app/panels/requests.ts';
import { runLongJob, showResult } from '../commands/long-job.ts';
import type { Answerer } from './asker.ts';

export async function insertPlay(game: PlayParams, answerer: Answerer, client: LanguageClient): Promise<void> {
  const uri = vscode.Uri.parse(game.textDocument.uri);
  const document = await vscode.workspace.openTextDocument(uri);
  await runLongJob('Writing the scenario', async ({ signal, isAwaited }) => {
    const write = async (): ReturnType<typeof answerer<'playAsScenario'>> => {
      const { version } = document;
      const written = await answerer('playAsScenario', game, signal);
      return document.version === version ? written : write();
    };
    const insertion = await write();
    if (!insertion) return;
    const range = client.protocol2CodeConverter.asRange(insertion.range);
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, range, insertion.newText);
    const wasAwaited = isAwaited();
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error('The file cannot be changed.');
    const heading = range.start.translate(2).with({ character: 0 });
    const lines = new vscode.Range(heading, heading.translate(insertion.newText.split('\n').length));
    await showResult(uri, wasAwaited, { lines, words: 'The game is now a scenario in its file.' });
  });
}
