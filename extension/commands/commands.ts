import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Given } from './chosen-file.ts';
import { CommandLine } from './command-line.ts';
import { exportCards, importCards, printCards } from './in-and-out.ts';
import { createExpansion } from './new-expansion.ts';
import { Validator } from './validate.ts';

export function registerCommands(context: vscode.ExtensionContext, client: LanguageClient): void {
  const commandLine = new CommandLine(context.asAbsolutePath('dist/antehell.cjs'), client.outputChannel);
  const validator = new Validator(client);
  const walkthrough = `${context.extension.id}#gettingStarted`;
  const commands: Record<string, (given: Given) => Thenable<unknown>> = {
    newExpansion: createExpansion,
    validate: (given) => validator.validate(given),
    import: (given) => importCards(commandLine, client, given),
    export: (given) => exportCards(commandLine, given),
    print: (given) => printCards(commandLine, given),
    gettingStarted: () => vscode.commands.executeCommand('workbench.action.openWalkthrough', walkthrough),
    restartServer: () => (client.isRunning() ? client.restart() : client.start()),
  };
  for (const [name, run] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(`antehell.${name}`, run));
  }
}
