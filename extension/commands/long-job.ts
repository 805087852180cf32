/** Work that may take a while. It shows progress, can be stopped, runs beside any other, and leaves the focus alone. */
import * as vscode from 'vscode';
import { asText } from '../../server/lsp/protocol.ts';

export interface LongJob {
  readonly signal: AbortSignal;
  readonly token: vscode.CancellationToken;
  /** `share` runs from 0 to 1. */
  readonly report: (stage: string, share: number) => void;
  /** Whether the user has turned to nothing else since it began. */
  readonly isAwaited: () => boolean;
}

/** In milliseconds. Nobody sits and waits for longer, and a terminal or a panel tells nothing of its use. */
const LONGEST_WAIT: number = 5_000;

const running = new Set<string>();

/** Undefined if it fails, which is told, or if the same job is running already, as after a double click. */
export async function runLongJob<Result>(
  title: string,
  work: (job: LongJob) => Promise<Result>,
  key: string = title,
): Promise<Result | undefined> {
  if (running.has(key)) return undefined;
  running.add(key);
  const stopping = new AbortController();
  let [deadline, shown] = [Date.now() + LONGEST_WAIT, 0];
  const watch = vscode.window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && (deadline = 0));
  const options = { title: asText(title), location: vscode.ProgressLocation.Notification, cancellable: true };
  try {
    return await vscode.window.withProgress(options, (bar, token) => {
      token.onCancellationRequested(() => stopping.abort());
      const report = (stage: string, share: number): void => {
        bar.report({ message: asText(stage), increment: 100 * (share - shown) });
        shown = share;
      };
      return work({ signal: stopping.signal, token, report, isAwaited: () => Date.now() < deadline });
    });
  } catch (error) {
    if (!stopping.signal.aborted) void vscode.window.showWarningMessage(asText((error as Error).message), 'OK');
    return undefined;
  } finally {
    watch.dispose();
    running.delete(key);
  }
}

/** In the editor that has the file already, and never over a panel. */
export async function showFile(uri: vscode.Uri, lines?: vscode.Range): Promise<void> {
  const shown = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
  const selection = lines && new vscode.Range(lines.start, lines.start);
  const viewColumn = shown?.viewColumn ?? vscode.ViewColumn.One;
  const editor = await vscode.window.showTextDocument(uri, { selection, viewColumn, preview: false });
  if (lines) editor.revealRange(lines);
}

/** Goes to what a job has written if the user is waiting for it, and else only offers to. */
export async function showResult(
  uri: vscode.Uri,
  isAwaited: boolean,
  { lines, words }: { readonly lines?: vscode.Range; readonly words: string },
): Promise<void> {
  if (isAwaited) return showFile(uri, lines);
  void vscode.window.showInformationMessage(asText(words), 'Show').then((clicked) => clicked && showFile(uri, lines));
}
