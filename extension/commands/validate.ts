/** Has the server answer a question about balance, and shows its page beside the file. */
import path from 'node:path';
import * as vscode from 'vscode';
import { ResponseError, type LanguageClient } from 'vscode-languageclient/node';
import {
  INSERT_FINDING,
  SHOW_FINDING,
  STOP_VALIDATION,
  VALIDATE,
  VALIDATION_PROGRESS,
} from '../../server/lsp/protocol.ts';
import type { Question, ValidateParams, ValidationPage, ValidationProgress } from '../../server/lsp/protocol.ts';
import { chosenFile, type Given } from './chosen-file.ts';
import { asText } from './command-line.ts';
import type { Findings } from './findings.ts';
import type { Ask, Asking } from './questions.ts';

function doingOf(question: Question, file: vscode.Uri): string {
  const name = ('card' in question ? question.card : undefined) ?? path.basename(file.path);
  if (question.kind === 'compare cards') return `Comparing ${question.cards.join(' and ')}`;
  return `${{ validate: 'Validating', price: 'Pricing', 'compare sets': 'Comparing' }[question.kind]} ${name}`;
}

export class Validator {
  #panel: vscode.WebviewPanel | undefined;
  #isRunning: boolean = false;

  constructor(
    private readonly client: LanguageClient,
    private readonly findings: Findings,
  ) {}

  async answer(ask: Ask, given: Given, position: Asking['position']): Promise<void> {
    const file = await chosenFile(given);
    const question = file && (await ask({ client: this.client, file, position }));
    if (file === undefined || question === undefined) return;
    if (this.#isRunning) return void vscode.window.showInformationMessage('A validation is running already.');
    const options = {
      title: asText(doingOf(question, file)),
      location: vscode.ProgressLocation.Notification,
      cancellable: true,
    };
    const params: ValidateParams = { uri: file.toString(), question };
    this.#isRunning = true;
    try {
      const page = await vscode.window.withProgress(options, (bar, token) => this.#run(params, bar, token));
      if (question.kind === 'validate') await this.findings.replace(file, question.card, page.findings);
      this.#show(page);
    } catch (error) {
      if (!(error instanceof ResponseError)) throw error;
      void vscode.window.showWarningMessage(asText(error.message));
    } finally {
      this.#isRunning = false;
    }
  }

  #run(
    params: ValidateParams,
    bar: vscode.Progress<{ message: string; increment: number }>,
    token: vscode.CancellationToken,
  ): Promise<ValidationPage> {
    let shown = 0;
    const listener = this.client.onNotification(VALIDATION_PROGRESS, ({ stage, share }: ValidationProgress) => {
      bar.report({ message: asText(stage), increment: 100 * (share - shown) });
      shown = share;
    });
    token.onCancellationRequested(() => this.client.sendNotification(STOP_VALIDATION));
    return this.client.sendRequest<ValidationPage>(VALIDATE, params).finally(() => void listener.dispose());
  }

  #show({ title, html }: ValidationPage): void {
    if (this.#panel === undefined) {
      const options = {
        enableScripts: false,
        enableFindWidget: true,
        enableCommandUris: [SHOW_FINDING, INSERT_FINDING],
        localResourceRoots: [],
      };
      this.#panel = vscode.window.createWebviewPanel('antehell.validation', title, vscode.ViewColumn.Beside, options);
      this.#panel.onDidDispose(() => (this.#panel = undefined));
    }
    this.#panel.title = title;
    this.#panel.webview.html = html;
    this.#panel.reveal();
  }
}
