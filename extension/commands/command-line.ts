/** Runs the bundled `antehell` command, so that the editor and the terminal cannot differ. */
import { execFile } from 'node:child_process';
import path from 'node:path';
import * as vscode from 'vscode';

const MAX_OUTPUT_BYTES: number = 64 * 2 ** 20;
export const SHOW_DETAILS: string = 'Show Details';

export interface Ran {
  readonly succeeded: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export class CommandLine {
  constructor(
    readonly script: string,
    readonly output: vscode.OutputChannel,
  ) {}

  /** Null if the user cancels. No shell is involved. */
  run(title: string, command: string, input: vscode.Uri, options: readonly string[]): Thenable<Ran | null> {
    const progress = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(progress, (_, token) => {
      return new Promise((resolve) => {
        // In desktop VS Code the running program is Electron, which this makes a plain Node.
        const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NO_COLOR: '1' };
        const settings = { cwd: path.dirname(input.fsPath), env, maxBuffer: MAX_OUTPUT_BYTES };
        const call = [this.script, command, ...options, '--', path.basename(input.fsPath)];
        const child = execFile(process.execPath, call, settings, (error, stdout, stderr) => {
          if (token.isCancellationRequested) return resolve(null);
          this.output.append(stderr + stdout);
          resolve({ succeeded: error === null, stdout, stderr: stderr || (error?.message ?? '') });
        });
        token.onCancellationRequested(() => child.kill());
      });
    });
  }

  /** Tells how it went, and gives the button that was clicked. */
  async tell({ succeeded, stdout, stderr }: Ran, ...buttons: string[]): Promise<string | undefined> {
    const lines = stderr.trim().split('\n');
    const clicked = await (!succeeded
      ? vscode.window.showErrorMessage(asText([...new Set([lines[0], lines.at(-1)])].join(' — ')), SHOW_DETAILS)
      : stderr === ''
        ? vscode.window.showInformationMessage(asText(stdout), ...buttons)
        : vscode.window.showWarningMessage(asText(`${stdout} There were warnings.`), ...buttons, SHOW_DETAILS));
    if (clicked === SHOW_DETAILS) this.output.show();
    return clicked;
  }
}

/** A notification would make a link of `[text](address)` in a card's or a file's name. */
export function asText(message: string): string {
  return message.trim().replaceAll('](', '] (');
}
