/** Has the server answer a question about balance, and shows its page beside the file. */
import path from 'node:path';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import {
  INSERT_FINDING,
  SHOW_FINDING,
  STOP_VALIDATION,
  VALIDATE,
  VALIDATION_PROGRESS,
} from '../../server/lsp/protocol.ts';
import type { Question, ValidateParams, ValidationPage, ValidationProgress } from '../../server/lsp/protocol.ts';
import { chosenFile, type Given } from './chosen-file.ts';
import type { Findings } from './findings.ts';
import { runLongJob, type LongJob } from './long-job.ts';
import type { Ask, Asking } from './questions.ts';

const VIEW_TYPE: string = 'antehell.validation';
/** The pages that are open, as HTML by title, for after a reload. */
const MEMORY: string = 'validation pages';

function doingOf(question: Question, file: vscode.Uri): string {
  const name = ('card' in question ? question.card : undefined) ?? path.basename(file.path);
  if (question.kind === 'compare cards') return `Comparing ${question.cards.join(' and ')}`;
  return `${{ validate: 'Validating', price: 'Pricing', 'compare sets': 'Comparing' }[question.kind]} ${name}`;
}

export class Validator {
  /** By title, so that a new answer takes the place only of the last one to the same question. */
  readonly #panels: Map<string, vscode.WebviewPanel> = new Map();
  readonly #jobs: Map<number | undefined, LongJob> = new Map();
  readonly #memento: vscode.Memento;
  /** A restored page must not name the findings of a later job. */
  #lastJob: number = Date.now();

  constructor(
    { workspaceState, subscriptions }: vscode.ExtensionContext,
    private readonly client: LanguageClient,
    private readonly findings: Findings,
  ) {
    this.#memento = workspaceState;
    const onProgress = ({ job, stage, share }: ValidationProgress): void => this.#jobs.get(job)?.report(stage, share);
    const deserializeWebviewPanel = (panel: vscode.WebviewPanel): Promise<void> =>
      Promise.resolve(this.#adopt(panel, this.#pages[panel.title] ?? ''));
    subscriptions.push(
      client.onNotification(VALIDATION_PROGRESS, onProgress),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel }),
    );
  }

  get #pages(): Record<string, string> {
    return this.#memento.get(MEMORY, {});
  }

  async answer(ask: Ask, given: Given, position: Asking['position']): Promise<void> {
    const file = await chosenFile(given);
    const question = file && (await ask({ client: this.client, file, position }));
    if (file === undefined || question === undefined) return;
    const [job, uri] = [++this.#lastJob, file.toString()];
    const run = (long: LongJob): Promise<ValidationPage> => {
      this.#jobs.set(job, long);
      long.token.onCancellationRequested(() => this.client.sendNotification(STOP_VALIDATION, { job }));
      const params: ValidateParams = { uri, question, job };
      return this.client.sendRequest<ValidationPage>(VALIDATE, params).finally(() => this.#jobs.delete(job));
    };
    const page = await runLongJob(doingOf(question, file), run, JSON.stringify([uri, question]));
    if (page === undefined) return;
    if (question.kind === 'validate') await this.findings.replace(job, file, question.card, page.findings);
    this.#show(page);
  }

  #show({ title, html }: ValidationPage): void {
    void this.#memento.update(MEMORY, { ...this.#pages, [title]: html });
    const known = this.#panels.get(title);
    if (known) {
      known.webview.html = html;
      return known.reveal(undefined, true);
    }
    const viewColumn = [...this.#panels.values()].at(-1)?.viewColumn ?? vscode.ViewColumn.Beside;
    const isInUse = viewColumn === vscode.window.tabGroups.activeTabGroup.viewColumn;
    const place = { viewColumn: isInUse ? vscode.ViewColumn.Beside : viewColumn, preserveFocus: true };
    this.#adopt(vscode.window.createWebviewPanel(VIEW_TYPE, title, place, { enableFindWidget: true }), html);
  }

  #adopt(panel: vscode.WebviewPanel, html: string): void {
    const { title } = panel;
    this.#panels.set(title, panel);
    panel.webview.options = {
      enableScripts: false,
      enableCommandUris: [SHOW_FINDING, INSERT_FINDING],
      localResourceRoots: [],
    };
    panel.webview.html = html;
    panel.onDidDispose(() => {
      this.#panels.delete(title);
      void this.#memento.update(MEMORY, { ...this.#pages, [title]: undefined });
    });
  }
}
