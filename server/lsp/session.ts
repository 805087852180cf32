/** What the features share: the connection, the workspace, and the way between the editor's URIs and paths. */
import { EventEmitter } from 'node:events';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { MarkupKind, TextDocuments } from 'vscode-languageserver/node';
import type {
  CancellationToken,
  ClientCapabilities,
  CodeAction,
  CodeActionParams,
  CodeLens,
  Connection,
  InitializeParams,
  Location as EditorLocation,
  MarkupContent,
  ServerCapabilities,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { WorkerPool } from '../app/pool/pool.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Diagnostic } from '../compiler/diagnostics/diagnostic.ts';
import { isInside } from '../compiler/files/overlay.ts';
import type { Location } from '../compiler/files/source-text.ts';
import type { Workspace } from '../compiler/workspace.ts';
import { plainText } from '../render/results/markdown.ts';
import { shortened } from '../text/english.ts';
import type { InitializationOptions } from './protocol.ts';
import { readSettings, type Settings } from './settings.ts';

/** Registers its handlers, and gives the capabilities that it adds. */
export type Feature = (session: Session) => ServerCapabilities;

interface SessionEvents {
  /** The editor is ready for requests and registrations. */
  ready: [];
  /** Some text or file has changed. `path` is the open file that was edited, opened or closed, if it was one. */
  changed: [path: string | null];
  /** An open file's diagnostics have gone out, because it or something that it sees has changed. */
  checked: [file: CompiledFile];
  /** The same for any file, open or closed. */
  published: [file: CompiledFile];
  /** Running a file has found these failures, which are shown beside its other diagnostics until it changes. */
  ran: [file: CompiledFile, failures: readonly Diagnostic[]];
  /** A file is no longer in the workspace. */
  withdrawn: [path: string];
  /** The settings have changed. */
  configured: [];
  changedOnDisk: [fileOrFolder: string];
  closed: [path: string];
  shutdown: [];
}

/** In characters. A chart is most of it. */
const LONGEST_MARKUP: number = 100_000;

/** How many jobs of one kind, each asked for by a click, may run side by side. */
export const JOBS_AT_ONCE: number = 4;

/** Aborts when the editor cancels its request. */
export function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

export class Session extends EventEmitter<SessionEvents> {
  readonly documents: TextDocuments<TextDocument> = new TextDocuments(TextDocument);
  /** Each feature that has code actions adds its source here. */
  readonly fixSources: ((file: CompiledFile, params: CodeActionParams) => CodeAction[])[] = [];
  /** Each feature that has code lenses adds its source here. */
  readonly lensSources: ((file: CompiledFile) => CodeLens[] | Promise<CodeLens[]>)[] = [];
  /** By name. Each is about a place in a file. */
  readonly commands: Map<string, (file: CompiledFile, offset: number) => void | Promise<void>> = new Map();
  /** Each gives Markdown for an offset, or null. All that answer are shown together. */
  readonly hoverSources: ((file: CompiledFile, offset: number) => string | null)[] = [];
  client: ClientCapabilities = {};
  /** Whether the client is our own extension. */
  isWorkbench: boolean = false;
  settings: Settings = readSettings({});
  /** The folders that the editor has open. */
  roots: string[] = [];
  /** By path, each open file's URI as the editor spells it. */
  readonly #openUris: Map<string, string> = new Map();

  constructor(
    readonly connection: Connection,
    readonly workspace: Workspace,
  ) {
    super();
    // Every feature may listen, so the usual warning of a leak does not apply.
    this.setMaxListeners(0);
    this.on('changedOnDisk', (entry) => workspace.changedOnDisk(entry));
    this.documents.onDidChangeContent(({ document }) => {
      const file = this.pathOf(document.uri);
      this.#openUris.set(file, document.uri);
      workspace.setText(file, document.getText());
      this.emit('changed', file);
    });
    this.documents.onDidClose(({ document }) => {
      const file = this.pathOf(document.uri);
      this.#openUris.delete(file);
      workspace.closeText(file);
      this.emit('closed', file);
      this.emit('changed', file);
    });
    this.documents.listen(connection);
    connection.onDidChangeConfiguration(({ settings: all }) => {
      const given = (all as { antehell?: unknown } | null)?.antehell;
      if (given === undefined || isDeepStrictEqual(readSettings(given), this.settings)) return;
      this.settings = readSettings(given);
      this.emit('configured');
    });
    connection.onInitialized(() => void this.emit('ready'));
    connection.onShutdown(() => void this.emit('shutdown'));
  }

  initialize({ capabilities, workspaceFolders, rootUri, initializationOptions }: InitializeParams): void {
    this.client = capabilities;
    const { workbench, settings } = (initializationOptions ?? {}) as InitializationOptions;
    this.isWorkbench = workbench === true;
    this.settings = readSettings(settings);
    const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    this.roots = uris.map((uri) => this.pathOf(uri));
  }

  /** A text with no file, such as a new tab, is a hidden file in the first folder: it can import, and is not imported. */
  pathOf(uri: string): string {
    const parsed = URI.parse(uri);
    if (parsed.scheme === 'file') return this.workspace.nameOf(parsed.fsPath);
    return path.resolve(this.roots[0] ?? '', `.${encodeURIComponent(uri)}`);
  }

  uriOf(file: string): string {
    return this.#openUris.get(file) ?? URI.file(file).toString();
  }

  locationOf({ file, range }: Location): EditorLocation {
    return { uri: this.uriOf(file), range };
  }

  get openFiles(): string[] {
    return [...this.#openUris.keys()];
  }

  get compiledOpenFiles(): CompiledFile[] {
    return this.openFiles.flatMap((file) => this.workspace.compileIfThere(file) ?? []);
  }

  isOpen(file: string): boolean {
    return this.#openUris.has(file);
  }

  /** The base set is part of the product, unless the editor has its folder open. */
  isReadOnly(file: string): boolean {
    return isInside(this.workspace.baseFolder, file) && !this.roots.some((root) => isInside(root, file));
  }

  /** The open files, and every `.hell` file in the editor's folders. */
  get allFiles(): string[] {
    return [...new Set([...this.openFiles, ...this.roots.flatMap((root) => this.workspace.filesFoundUnder(root))])];
  }

  /** Threads of a feature's own for its slow work, so that neither typing nor another feature waits for it. */
  openPool(threads: number = 1): WorkerPool {
    const pool = new WorkerPool(this.workspace, threads);
    this.on('changedOnDisk', (entry) => pool.changedOnDisk(entry));
    this.on('shutdown', () => void pool.close());
    return pool;
  }

  /** Markdown as it is for an editor that shows it, and else as plain text. */
  markup(markdown: string, formats: readonly MarkupKind[] = []): MarkupContent {
    const value = shortened(markdown, LONGEST_MARKUP);
    return formats.includes(MarkupKind.Markdown)
      ? { kind: MarkupKind.Markdown, value }
      : { kind: MarkupKind.PlainText, value: plainText(value) };
  }

  compile(uri: string): CompiledFile | null {
    return this.workspace.compileIfThere(this.pathOf(uri));
  }

  /** Makes the handler of a request about one file. */
  forFile<Params extends { textDocument: { uri: string } }, Result>(
    answer: (file: CompiledFile, params: Params) => Result,
  ): (params: Params) => Result | null {
    return (params) => {
      const file = this.compile(params.textDocument.uri);
      return file && answer(file, params);
    };
  }
}
