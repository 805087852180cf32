/** One run in the Testing view. */
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { RUN_SCRIPT, type RunScriptParams, type ScriptFailure, type ScriptOutcome } from '../../server/lsp/protocol.ts';
import { addCoverage } from './coverage.ts';

function messageOf(failure: ScriptFailure, client: LanguageClient): vscode.TestMessage {
  const message = new vscode.TestMessage(failure.message);
  message.location = client.protocol2CodeConverter.asLocation(failure);
  message.expectedOutput = failure.expected;
  message.actualOutput = failure.actual;
  return message;
}

/** The output is a terminal, which a file's own control characters must not reach. */
function forTerminal(lines: readonly string[]): string {
  return lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join('');
}

async function runScript(
  run: vscode.TestRun,
  client: LanguageClient,
  item: vscode.TestItem,
  coverage: boolean,
): Promise<ScriptOutcome['covered']> {
  const start = performance.now();
  const params: RunScriptParams = { uri: String(item.uri), name: item.id, coverage };
  run.started(item);
  try {
    const { verdict, output, failures, covered } = await client.sendRequest<ScriptOutcome>(
      RUN_SCRIPT,
      params,
      run.token,
    );
    const messages = failures.map((failure) => messageOf(failure, client));
    const duration = performance.now() - start;
    run.appendOutput(forTerminal(output), undefined, item);
    if (verdict === 'passed') run.passed(item, duration);
    else if (verdict === 'failed') run.failed(item, messages, duration);
    else run.errored(item, messages.length > 0 ? messages : new vscode.TestMessage(output[0] ?? verdict), duration);
    return covered;
  } catch (error) {
    if (run.token.isCancellationRequested) run.skipped(item);
    else run.errored(item, new vscode.TestMessage((error as Error).message));
    return [];
  }
}

export async function runScripts(
  controller: vscode.TestController,
  client: LanguageClient,
  request: vscode.TestRunRequest,
  scripts: readonly vscode.TestItem[],
): Promise<void> {
  const run = controller.createTestRun(request);
  const coverage = request.profile?.kind === vscode.TestRunProfileKind.Coverage;
  const covered: ScriptOutcome['covered'][] = [];
  try {
    for (const item of scripts) run.enqueued(item);
    for (const item of scripts) {
      if (run.token.isCancellationRequested) run.skipped(item);
      else covered.push(await runScript(run, client, item, coverage));
    }
    if (coverage && !run.token.isCancellationRequested) await addCoverage(run, client, covered.flat());
  } finally {
    run.end();
  }
}
