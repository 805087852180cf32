/** Keeps a validation's findings in Problems, for as long as their cards are left as they were. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { PageFinding } from '../../server/lsp/protocol.ts';
import { showFile } from './long-job.ts';

interface Kept extends Pick<PageFinding, 'cards' | 'scenario'> {
  readonly uri: vscode.Uri;
  /** The file that was validated, which can see all that the scenario names. */
  readonly home: vscode.Uri;
  readonly diagnostic: vscode.Diagnostic;
  lines: readonly [first: number, last: number];
  isStale: boolean;
}

export class Findings implements vscode.Disposable {
  readonly #problems: vscode.DiagnosticCollection = vscode.languages.createDiagnosticCollection('antehell validation');
  readonly #listener: vscode.Disposable = vscode.workspace.onDidChangeTextDocument((event) => this.#follow(event));
  #all: Kept[] = [];
  /** By job, those of its page, by their numbers there. */
  readonly #onPages: Map<number, readonly Kept[]> = new Map();
  #isInserting: boolean = false;

  constructor(private readonly client: LanguageClient) {}

  /** They take the place of the earlier findings on that file, or on that one card. */
  async replace(
    job: number,
    home: vscode.Uri,
    card: string | undefined,
    findings: readonly PageFinding[],
  ): Promise<void> {
    const diagnostics = await this.client.protocol2CodeConverter.asDiagnostics(
      findings.map(({ diagnostic }) => diagnostic),
    );
    const onPage = findings.flatMap(({ uri, cards, scenario, lines }, at) => {
      const diagnostic = diagnostics[at];
      return diagnostic ? { uri: vscode.Uri.parse(uri), home, diagnostic, cards, scenario, lines, isStale: false } : [];
    });
    const isReplaced = (kept: Kept): boolean =>
      kept.home.toString() === home.toString() &&
      (card === undefined || (kept.cards.length === 1 && kept.cards[0] === card));
    this.#all = [...this.#all.filter((kept) => !isReplaced(kept)), ...onPage];
    this.#onPages.set(job, onPage);
    this.#publish();
  }

  #publish(): void {
    this.#all = this.#all.filter(({ isStale }) => !isStale);
    this.#problems.clear();
    this.#problems.set(this.#all.map(({ uri, diagnostic }) => [uri, [diagnostic]]));
  }

  #follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const here = [...new Set([...this.#all, ...[...this.#onPages.values()].flat()])].filter(
      ({ uri }) => uri.toString() === document.uri.toString(),
    );
    for (const { range, text } of here.length > 0 ? contentChanges : []) {
      const added = text.split('\n').length - 1 - (range.end.line - range.start.line);
      for (const kept of here) {
        const { lines, diagnostic } = kept;
        // A line break at the end of its last line starts something else.
        if (range.start.line > lines[1] || (range.isEmpty && range.start.line === lines[1] && /^\r?\n/.test(text)))
          continue;
        if (range.end.line >= lines[0]) kept.isStale = true;
        else {
          kept.lines = [lines[0] + added, lines[1] + added];
          diagnostic.range = new vscode.Range(
            diagnostic.range.start.translate(added),
            diagnostic.range.end.translate(added),
          );
        }
      }
    }
    if (here.length > 0) this.#publish();
  }

  #onPage(number: number, job: number): Kept | undefined {
    const kept = this.#onPages.get(job)?.[number];
    if (!kept)
      void vscode.window.showInformationMessage(
        'This page is from before a reload. Validate again, to follow its links.',
        'OK',
      );
    return kept;
  }

  async show(number: number, job: number): Promise<void> {
    const kept = this.#onPage(number, job);
    if (kept !== undefined) await showFile(kept.uri, kept.diagnostic.range);
  }

  /** At the end of the file. A second click only goes there. */
  async insert(number: number, job: number): Promise<void> {
    const { home, scenario } = this.#onPage(number, job) ?? {};
    if (home === undefined || !scenario) return;
    const document = await vscode.workspace.openTextDocument(home);
    const [heading = ''] = scenario.split('\n');
    if (!this.#isInserting && !document.getText().includes(heading)) {
      this.#isInserting = true;
      const edit = new vscode.WorkspaceEdit();
      const end = document.positionAt(document.getText().length);
      edit.insert(home, end, `${end.character > 0 ? '\n' : ''}\n${scenario}`);
      await Promise.resolve(vscode.workspace.applyEdit(edit)).finally(() => (this.#isInserting = false));
    }
    const start = document.positionAt(document.getText().indexOf(heading));
    await showFile(home, new vscode.Range(start, start));
  }

  dispose(): void {
    this.#listener.dispose();
    this.#problems.dispose();
  }
}
