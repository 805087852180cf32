/** Scenarios and puzzles in the Testing view: run, continuous run and coverage. */
import * as vscode from 'vscode';
import { State, type LanguageClient } from 'vscode-languageclient/node';
import { SCRIPTS_CHANGED, type ScriptsChanged } from '../../server/lsp/protocol.ts';
import { detailsOf } from './coverage.ts';
import { runScripts } from './run-scripts.ts';
import { scriptsOf, updateFile } from './tree.ts';

/** In milliseconds: the pause in typing that starts a continuous run. */
const PAUSE: number = 500;

/** Runs the scripts of each file that changes, or that sees a change, until the token is cancelled. */
function runContinuously(
  controller: vscode.TestController,
  client: LanguageClient,
  request: vscode.TestRunRequest,
  onChange: vscode.Event<vscode.TestItem>,
  token: vscode.CancellationToken,
): void {
  const changed = new Set<string | undefined>();
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const runChanged = async (): Promise<void> => {
    const scripts = scriptsOf(controller, request).filter(({ parent }) => changed.has(parent?.id));
    changed.clear();
    if (scripts.length === 0 || token.isCancellationRequested) return;
    await runScripts(controller, client, new vscode.TestRunRequest(scripts, [], request.profile, true), scripts);
  };
  const listener = onChange((file) => {
    changed.add(file.id);
    clearTimeout(timer);
    timer = setTimeout(() => void (queue = queue.then(runChanged)), PAUSE);
  });
  token.onCancellationRequested(() => {
    clearTimeout(timer);
    listener.dispose();
  });
}

export function registerTesting(context: vscode.ExtensionContext, client: LanguageClient): void {
  const controller = vscode.tests.createTestController('antehell', 'Antehell');
  const changes = new vscode.EventEmitter<vscode.TestItem>();
  const run = async (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> => {
    if (request.continuous) runContinuously(controller, client, request, changes.event, token);
    else await runScripts(controller, client, request, scriptsOf(controller, request));
  };
  controller.createRunProfile('Run', vscode.TestRunProfileKind.Run, run, true, undefined, true);
  const coverage = controller.createRunProfile('Coverage of cards', vscode.TestRunProfileKind.Coverage, run, true);
  coverage.loadDetailedCoverage = (_, file): Promise<vscode.FileCoverageDetail[]> => Promise.resolve(detailsOf(file));

  context.subscriptions.push(
    controller,
    changes,
    client.onNotification(SCRIPTS_CHANGED, (change: ScriptsChanged) => {
      const file = updateFile(controller, client, change);
      if (file === undefined) return;
      controller.invalidateTestResults(file);
      changes.fire(file);
    }),
    // A server that starts again lists everything again.
    client.onDidChangeState(({ newState }) => newState === State.Starting && controller.items.replace([])),
  );
}
