/** An editor for tests: it speaks the real protocol to a server in this process, over files in a new folder. */
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import {
  createConnection,
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { openWorkspace } from '../../server/app/disk.ts';
import { serve } from '../../server/lsp/server.ts';
import { scratchFolder } from '../support/scratch.ts';

const PATIENCE = 90_000;

export const CURSOR = '‸';

export const CAPABILITIES = {
  textDocument: {
    completion: { completionItem: { snippetSupport: true, documentationFormat: ['markdown'] } },
    hover: { contentFormat: ['markdown'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
  workspace: {
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
  },
};

/** Inline simulation starts a thread, which most tests have no use for. */
const NO_SIMULATION = { settings: { simulateInline: false } };

const running = new Set();
let sharedWorkspace;

export class Editor {
  /** By URI, the last diagnostics that came. */
  published = new Map();
  registrations = [];
  logged = [];
  /** Every other request and notification from the server, as `{ method, params }`. */
  received = [];
  #arrivals = new EventEmitter();
  #documents = new Map();
  /** One count for all files, so that what was said of a file before it closed is never taken for news. */
  #version = 0;

  constructor(connection, folder, onStopped = () => undefined) {
    this.onStopped = onStopped;
    this.connection = connection;
    this.folder = folder;
    connection.onNotification('textDocument/publishDiagnostics', (params) => {
      this.published.set(params.uri, params);
      this.#arrivals.emit('diagnostics');
    });
    connection.onNotification('window/logMessage', ({ message }) => void this.logged.push(message));
    connection.onRequest(
      'client/registerCapability',
      ({ registrations }) => void this.registrations.push(...registrations),
    );
    const receive = (method, params) => {
      this.received.push({ method, params });
      this.#arrivals.emit('message');
      return method === 'workspace/applyEdit' ? { applied: true } : null;
    };
    connection.onRequest(receive);
    connection.onNotification(receive);
    connection.listen();
  }

  async start({ capabilities = CAPABILITIES, initializationOptions = NO_SIMULATION } = {}) {
    running.add(this);
    const workspaceFolders = [{ uri: this.uri(''), name: 'cards' }];
    const params = { processId: null, rootUri: null, capabilities, workspaceFolders, initializationOptions };
    this.capabilities = (await this.connection.sendRequest('initialize', params)).capabilities;
    await this.connection.sendNotification('initialized', {});
  }

  path(name) {
    return path.resolve(this.folder, name);
  }

  uri(name) {
    return /^[a-z]{2,}:/.test(name) ? name : URI.file(this.path(name)).toString();
  }

  nameOf(uri) {
    return path.relative(this.folder, URI.parse(uri).fsPath).replaceAll(path.sep, '/');
  }

  /** As the editor has it, or else as the disk does. */
  document(name) {
    const uri = this.uri(name);
    return this.#documents.get(uri) ?? TextDocument.create(uri, 'hell', 0, readFileSync(URI.parse(uri).fsPath, 'utf8'));
  }

  /** Opens a file, or replaces its text. Gives the parameters of a request at the CURSOR mark, if it has one. */
  async write(name, marked = this.document(name).getText()) {
    const [uri, text] = [this.uri(name), marked.replace(CURSOR, '')];
    const [version, isOpen] = [++this.#version, this.#documents.has(uri)];
    const document = TextDocument.create(uri, 'hell', version, text);
    this.#documents.set(uri, document);
    await (!isOpen
      ? this.connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, languageId: 'hell', version, text },
        })
      : this.connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        }));
    return { textDocument: { uri }, position: document.positionAt(marked.indexOf(CURSOR)) };
  }

  /** Sends only the change, as an editor does while one types. */
  async type(name, range, text) {
    const document = this.document(name);
    const contentChanges = [{ range, text }];
    const { uri, version } = TextDocument.update(document, contentChanges, ++this.#version);
    await this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version },
      contentChanges,
    });
  }

  async close(name) {
    this.#documents.delete(this.uri(name));
    await this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri(name) } });
  }

  /** `type` is 1 for created, 2 for changed and 3 for deleted. */
  async changedOnDisk(changes) {
    await this.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: Object.entries(changes).map(([name, type]) => ({ uri: this.uri(name), type })),
    });
  }

  /** Writes the text, and sends a request at its CURSOR mark. */
  async ask(method, name, marked, more = {}) {
    return this.connection.sendRequest(`textDocument/${method}`, { ...(await this.write(name, marked)), ...more });
  }

  /** Waits for the diagnostics of a file's current version, and until they pass a test. */
  async diagnostics(name, areAwaited = () => true) {
    const signal = AbortSignal.timeout(PATIENCE);
    for (;;) {
      const { version, diagnostics } = this.published.get(this.uri(name)) ?? {};
      if (diagnostics && version === this.#documents.get(this.uri(name))?.version && areAwaited(diagnostics))
        return diagnostics;
      await once(this.#arrivals, 'diagnostics', { signal }).catch(() =>
        assert.fail(`${name} still has ${JSON.stringify(diagnostics)}. ${this.logged.join('\n')}`),
      );
    }
  }

  /** Waits for a message from the server that passes a test, and takes it from `received`. */
  async message(method, isAwaited = () => true) {
    const signal = AbortSignal.timeout(PATIENCE);
    for (;;) {
      const index = this.received.findIndex((each) => each.method === method && isAwaited(each.params));
      if (index >= 0) return this.received.splice(index, 1)[0].params;
      await once(this.#arrivals, 'message', { signal }).catch(() => assert.fail(`No such ${method} came.`));
    }
  }

  /** Each line that has inline results, as `source ⇒ results`. */
  async results(name) {
    const document = this.document(name);
    const range = { start: { line: 0, character: 0 }, end: document.positionAt(Infinity) };
    const hints = await this.connection.sendRequest('textDocument/inlayHint', {
      textDocument: { uri: document.uri },
      range,
    });
    const lineOf = (end) => document.getText({ start: { ...end, character: 0 }, end }).trim();
    return hints.map(({ position, label }) => `${lineOf(position)} ⇒ ${label}`);
  }

  async lenses(name) {
    const textDocument = { uri: this.uri(name) };
    return (await this.connection.sendRequest('textDocument/codeLens', { textDocument })).map(({ command }) => command);
  }

  async click(name, title) {
    const lens = (await this.lenses(name)).find((each) => each.title === title);
    assert.ok(lens, `No lens says ${title}.`);
    await this.connection.sendRequest('workspace/executeCommand', lens);
  }

  async configure(antehell) {
    await this.connection.sendNotification('workspace/didChangeConfiguration', { settings: { antehell } });
  }

  async expectCodes(name, codes) {
    await this.diagnostics(name, (found) => found.map(({ code }) => code).join() === codes.join());
  }

  /** The text at a location. */
  textAt({ uri, range }) {
    return this.document(uri).getText(range);
  }

  /** By file name, the texts that a workspace edit gives. */
  applied({ changes }) {
    return Object.fromEntries(
      Object.entries(changes).map(([uri, edits]) => [
        this.nameOf(uri),
        TextDocument.applyEdits(this.document(uri), edits),
      ]),
    );
  }

  async stop() {
    running.delete(this);
    // A test may have shut the server down itself.
    await this.connection.sendRequest('shutdown').catch((error) => assert.equal(error.code, -32600));
    await this.onStopped(this.connection);
    this.connection.dispose();
  }
}

/** End it with `stop`, or put `afterEach(stopEditors)` in the suite. */
export async function openEditor(files = {}, options = {}) {
  const [toServer, toEditor] = [new PassThrough(), new PassThrough()];
  const workspace = options.workspace ?? (sharedWorkspace ??= openWorkspace());
  serve(createConnection(new StreamMessageReader(toServer), new StreamMessageWriter(toEditor)), workspace);
  const editor = new Editor(createProtocolConnection(toEditor, toServer), scratchFolder(files));
  await editor.start(options);
  return editor;
}

export async function stopEditors() {
  await Promise.all([...running].map((editor) => editor.stop()));
}
