import type * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { createClient } from './client.ts';
import { registerCommands } from './commands/commands.ts';
import { registerPanels } from './panels/panels.ts';
import { registerTesting } from './testing/testing.ts';

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  client = createClient(context);
  registerCommands(context, client);
  registerTesting(context, client);
  registerPanels(context, client);
  await client.start();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
