import * as vscode from 'vscode';
import { ErrorAction, LanguageClient, TransportKind, type ErrorHandler } from 'vscode-languageclient/node';
import type { InitializationOptions, Whereabouts } from '../server/lsp/protocol.ts';

export const LANGUAGE_ID = 'hell';
export const SETTINGS_SECTION = 'antehell';

/** A server that dies is started again, unless it has died more often than this within three minutes. */
const MAX_RESTARTS = 4;

/** From the Command Palette or a menu, a command of the server is about the cursor. */
function atCursor(): Whereabouts | [] {
  const editor = vscode.window.activeTextEditor;
  if (editor === undefined) return [];
  const { line, character } = editor.selection.active;
  return [editor.document.uri.toString(), { line, character }];
}

/** VS Code's own padding is half a letter wide, and a result then reads as part of its line. */
function setApart(hint: vscode.InlayHint): vscode.InlayHint {
  return typeof hint.label === 'string' ? Object.assign(hint, { label: `  ${hint.label}` }) : hint;
}

export function createClient(context: vscode.ExtensionContext): LanguageClient {
  const errorHandler: ErrorHandler = {
    // Writes to a server that has just died fail. By default the fourth would stop the client for good.
    error: () => ({ action: ErrorAction.Continue, handled: true }),
    closed: () => restarter.closed(),
  };
  const client = new LanguageClient(
    SETTINGS_SECTION,
    'Antehell',
    { module: context.asAbsolutePath('dist/server.cjs'), transport: TransportKind.stdio },
    {
      // Other schemes, such as the old side of a diff, are not part of the user's set of cards.
      documentSelector: ['file', 'untitled'].map((scheme) => ({ language: LANGUAGE_ID, scheme })),
      synchronize: { configurationSection: SETTINGS_SECTION },
      initializationOptions: (): InitializationOptions => ({
        workbench: true,
        settings: vscode.workspace.getConfiguration().get(SETTINGS_SECTION),
      }),
      middleware: {
        provideInlayHints: async (document, range, token, next) => (await next(document, range, token))?.map(setApart),
        executeCommand: (command, given, next) =>
          next(command, typeof given[0] === 'string' ? given : atCursor()) as unknown,
      },
      errorHandler,
    },
  );
  const restarter = client.createDefaultErrorHandler(MAX_RESTARTS);
  return client;
}
