/** Runs the bundled `antehell` command, so that the editor and the terminal cannot differ. */
import { execFile } from 'node:child_process';
import path from 'node:path';
import type * as vscode from 'vscode';
import { runLongJob } from './long-job.ts';
import type { Outcome } from './notices.ts';

const MAX_OUTPUT_BYTES: number = 64 * 2 ** 20;

export class CommandLine {
  constructor(
    readonly script: string,
    readonly output: vscode.OutputChannel,
  ) {}

  /** Undefined if the user stops it. No shell is involved. */
  run(
    title: string,
    command: string,
    input: vscode.Uri,
    target: vscode.Uri,
    options: readonly string[],
  ): Promise<Outcome | undefined> {
    const cwd = path.dirname(input.fsPath);
    const call = [
      this.script,
      command,
      ...options,
      `--output=${path.relative(cwd, target.fsPath) || '.'}`,
      '--',
      path.basename(input.fsPath),
    ];
    // In desktop VS Code the running program is Electron, which this makes a plain Node.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NO_COLOR: '1' };
    const work = ({ signal }: { signal: AbortSignal }): Promise<Outcome | undefined> =>
      new Promise((resolve) => {
        execFile(process.execPath, call, { cwd, env, signal, maxBuffer: MAX_OUTPUT_BYTES }, (error, stdout, stderr) => {
          if (signal.aborted) return resolve(undefined);
          this.output.append(stderr + stdout);
          // A command that stops gives its reason last.
          const reason = stderr.trim().split('\n').at(-1) || (error?.message ?? '');
          resolve({ succeeded: error === null, words: error ? reason : stdout, hasWarnings: stderr !== '' });
        });
      });
    return runLongJob(title, work, target.toString());
  }
}
