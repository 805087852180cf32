import * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

export const LANGUAGE_ID = 'hell';
export const SETTINGS_SECTION = 'antehell';

/** A server that dies is started again, unless it has died more often than this within three minutes. */
const MAX_RESTARTS = 4;

export function createClient(context: vscode.ExtensionContext): LanguageClient {
  const watcher = vscode.workspace.createFileSystemWatcher('**/*.hell');
  context.subscriptions.push(watcher);
  return new LanguageClient(
    SETTINGS_SECTION,
    'Antehell',
    { module: context.asAbsolutePath('dist/server.cjs'), transport: TransportKind.stdio },
    {
      // Other schemes, such as the old side of a diff, are not part of the user's set of cards.
      documentSelector: ['file', 'untitled'].map((scheme) => ({ language: LANGUAGE_ID, scheme })),
      synchronize: { configurationSection: SETTINGS_SECTION, fileEvents: watcher },
      connectionOptions: { maxRestartCount: MAX_RESTARTS },
    },
  );
}

export function registerRestartCommand(context: vscode.ExtensionContext, client: LanguageClient): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('antehell.restartServer', () =>
      client.isRunning() ? client.restart() : client.start(),
    ),
  );
}
