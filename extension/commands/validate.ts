/** Runs a validation in the server, and shows its page beside the file. */
import path from 'node:path';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { STOP_VALIDATION, VALIDATE, VALIDATION_PROGRESS } from '../../server/lsp/protocol.ts';
import type { ValidateParams, ValidationPage, ValidationProgress } from '../../server/lsp/protocol.ts';
import { chosenFile, type Given } from './chosen-file.ts';
import { asText } from './command-line.ts';

export class Validator {
  #panel: vscode.WebviewPanel | undefined;
  #isRunning: boolean = false;

  constructor(readonly client: LanguageClient) {}

  async validate(given: Given): Promise<void> {
    const file = await chosenFile(given);
    if (file === undefined) return;
    if (this.#isRunning) return void vscode.window.showInformationMessage('A validation is running already.');
    const name = path.basename(file.path);
    const options = {
      title: asText(`Validating ${name}`),
      location: vscode.ProgressLocation.Notification,
      cancellable: true,
    };
    this.#isRunning = true;
    try {
      const { html } = await vscode.window.withProgress(options, (bar, token) => this.#run(file, bar, token));
      this.#show(`Validation of ${name}`, html);
    } finally {
      this.#isRunning = false;
    }
  }

  #run(
    file: vscode.Uri,
    bar: vscode.Progress<{ message: string; increment: number }>,
    token: vscode.CancellationToken,
  ): Promise<ValidationPage> {
    let shown = 0;
    const listener = this.client.onNotification(VALIDATION_PROGRESS, ({ stage, share }: ValidationProgress) => {
      bar.report({ message: asText(stage), increment: 100 * (share - shown) });
      shown = share;
    });
    token.onCancellationRequested(() => this.client.sendNotification(STOP_VALIDATION));
    const params: ValidateParams = { uri: file.toString() };
    return this.client.sendRequest<ValidationPage>(VALIDATE, params).finally(() => void listener.dispose());
  }

  #show(title: string, html: string): void {
    if (this.#panel === undefined) {
      const options = { enableScripts: false, enableFindWidget: true, localResourceRoots: [] };
      this.#panel = vscode.window.createWebviewPanel('antehell.validation', title, vscode.ViewColumn.Beside, options);
      this.#panel.onDidDispose(() => (this.#panel = undefined));
    }
    this.#panel.title = title;
    this.#panel.webview.html = html;
    this.#panel.reveal();
  }
}
