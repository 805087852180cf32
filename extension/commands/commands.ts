import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { INSERT_FINDING, SHOW_FINDING } from '../../server/lsp/protocol.ts';
import type { Given } from './chosen-file.ts';
import { CommandLine } from './command-line.ts';
import { Findings } from './findings.ts';
import { importCards } from './import-cards.ts';
import { exportCards, printCards, publishPage } from './export-and-print.ts';
import { createExpansion } from './new-expansion.ts';
import { QUESTIONS, type Asking } from './questions.ts';
import { Validator } from './validate.ts';

export function registerCommands(context: vscode.ExtensionContext, client: LanguageClient): void {
  const commandLine = new CommandLine(context.asAbsolutePath('dist/antehell.cjs'), client.outputChannel);
  const findings = new Findings(client);
  const validator = new Validator(context, client, findings);
  const walkthrough = `${context.extension.id}#gettingStarted`;
  const commands: Record<string, (given: Given) => Thenable<unknown>> = {
    newExpansion: createExpansion,
    import: (given) => importCards(client, given),
    export: (given) => exportCards(commandLine, given),
    print: (given) => printCards(commandLine, given),
    publish: (given) => publishPage(commandLine, given),
    gettingStarted: () => vscode.commands.executeCommand('workbench.action.openWalkthrough', walkthrough),
    restartServer: () => (client.isRunning() ? client.restart() : client.start()),
  };
  for (const [name, run] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(`antehell.${name}`, run));
  }
  for (const [name, ask] of Object.entries(QUESTIONS)) {
    const run = (given: Given, position: Asking['position']): Promise<void> => validator.answer(ask, given, position);
    context.subscriptions.push(vscode.commands.registerCommand(`antehell.${name}`, run));
  }
  context.subscriptions.push(
    findings,
    vscode.commands.registerCommand(SHOW_FINDING, (number: number, job: number) => findings.show(number, job)),
    vscode.commands.registerCommand(INSERT_FINDING, (number: number, job: number) => findings.insert(number, job)),
  );
}
