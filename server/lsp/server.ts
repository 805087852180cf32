/** Puts the language server together from its features. */
import { createConnection, TextDocumentSyncKind } from 'vscode-languageserver/node';
import type { Connection, InitializeResult, ServerCapabilities } from 'vscode-languageserver/node';
import manifest from '../../package.json' with { type: 'json' };
import { openWorkspace } from '../app/disk.ts';
import type { Workspace } from '../compiler/workspace.ts';
import { FEATURES } from './features.ts';
import { Session } from './session.ts';

export function serve(connection: Connection, workspace: Workspace = openWorkspace()): Session {
  const session = new Session(connection, workspace);
  const capabilities: ServerCapabilities = {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
  for (const feature of FEATURES) {
    const added = feature(session);
    Object.assign(capabilities, added, { workspace: { ...capabilities.workspace, ...added.workspace } });
  }
  connection.onInitialize((params): InitializeResult => {
    session.initialize(params);
    return { capabilities, serverInfo: { name: manifest.name, version: manifest.version } };
  });
  connection.listen();
  return session;
}

/** Speaks the protocol over standard input and output, until the editor ends it. */
export function startLanguageServer(): void {
  serve(createConnection(process.stdin, process.stdout));
}
