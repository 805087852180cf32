/** Puts the language server together from its features. */
import { createConnection, ErrorCodes, Message, ResponseError, TextDocumentSyncKind } from 'vscode-languageserver/node';
import type { Connection, InitializeResult, MessageStrategy, ServerCapabilities } from 'vscode-languageserver/node';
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

const REFUSED: string = 'antehell/refused';

/** A connection that refuses every request after `shutdown`, as the protocol asks. */
function connect(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Connection {
  let hasShutDown = false;
  const handleMessage: MessageStrategy['handleMessage'] = (message, next) => {
    if (!hasShutDown) {
      hasShutDown = Message.isRequest(message) && message.method === 'shutdown';
      return next(message);
    }
    if (Message.isRequest(message)) return next({ ...message, method: REFUSED, params: {} } as Message);
    if (!Message.isNotification(message) || message.method === 'exit') return next(message);
  };
  const connection = createConnection(input, output, { messageStrategy: { handleMessage } });
  connection.onRequest(REFUSED, () => new ResponseError(ErrorCodes.InvalidRequest, 'The server has been shut down.'));
  return connection;
}

/** Speaks the protocol over standard input and output, until the editor ends it. */
export function startLanguageServer(): void {
  serve(connect(process.stdin, process.stdout));
}
