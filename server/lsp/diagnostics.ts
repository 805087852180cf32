/** Publishes diagnostics: the edited file's at once, other open files' next, and closed files' when typing pauses. */
import { DiagnosticSeverity, type Diagnostic as EditorDiagnostic } from 'vscode-languageserver/node';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Diagnostic, Severity } from '../compiler/diagnostics/diagnostic.ts';
import { missingArt } from '../render/card/art.ts';
import { bounded } from '../render/diagnostics.ts';
import type { Feature, Session } from './session.ts';

const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

/** In milliseconds: the pause that starts the sweep of closed files, and the longest that it keeps an edit waiting. */
const PAUSE: number = 250;
const SLICE: number = 8;

interface Published {
  readonly file: CompiledFile;
  readonly uri: string;
  readonly wasOpen: boolean;
  readonly count: number;
}

export function messageOf(diagnostic: Diagnostic): string {
  const { title, explanation, hint } = bounded(diagnostic);
  return [title, explanation, hint && `Hint: ${hint}`].filter(Boolean).join('\n');
}

export function toEditor(diagnostic: Diagnostic, session: Session): EditorDiagnostic {
  const { range, code, severity, related = [] } = bounded(diagnostic);
  return {
    range,
    code,
    source: 'antehell',
    severity: SEVERITIES[severity],
    message: messageOf(diagnostic),
    relatedInformation: related.map(({ location, message }) => ({ location: session.locationOf(location), message })),
  };
}

class Publisher {
  readonly #published: Map<string, Published> = new Map();
  readonly #edited: Set<string> = new Set();
  #cancel: () => void = () => undefined;

  constructor(readonly session: Session) {}

  /** Edits that arrive together are checked once. */
  schedule(edited: string | null): void {
    if (edited !== null) this.#edited.add(edited);
    this.stop();
    this.#soon(() => {
      for (const path of this.#edited) this.#refresh(path);
      this.#edited.clear();
      this.#soon(() => this.#sweep(this.session.openFiles.values(), () => this.#sweepAllAfterPause()));
    });
  }

  stop(): void {
    this.#cancel();
  }

  addFailures(file: CompiledFile, failures: readonly Diagnostic[]): void {
    if (this.session.workspace.compileIfThere(file.path) === file) this.#send(file, failures);
  }

  #soon(work: () => void): void {
    const handle = setImmediate(work);
    this.#cancel = (): void => clearImmediate(handle);
  }

  #sweepAllAfterPause(): void {
    const handle = setTimeout(() => {
      const paths = new Set(this.session.allFiles);
      for (const path of this.#published.keys()) if (!paths.has(path)) this.#withdraw(path);
      this.#sweep(paths.values());
    }, PAUSE);
    this.#cancel = (): void => clearTimeout(handle);
  }

  #sweep(paths: Iterator<string, undefined>, then?: () => void): void {
    const deadline = performance.now() + SLICE;
    for (let next = paths.next(); !next.done; next = paths.next()) {
      this.#refresh(next.value);
      if (performance.now() > deadline) return this.#soon(() => this.#sweep(paths, then));
    }
    then?.();
  }

  #refresh(path: string): void {
    const { session } = this;
    try {
      const file = session.workspace.compileIfThere(path);
      if (file === null) return this.#withdraw(path);
      const earlier = this.#published.get(path);
      if (earlier?.file === file && earlier.wasOpen === session.isOpen(path) && !this.#edited.has(path)) return;
      this.#send(file, []);
      if (session.isOpen(path)) session.emit('checked', file);
      session.emit('published', file);
    } catch (error) {
      // A fault in one file's check must not end the server.
      session.connection.console.error(`Could not check ${path}: ${(error as Error).stack}`);
    }
  }

  #send(file: CompiledFile, failures: readonly Diagnostic[]): void {
    const { session } = this;
    const [uri, wasOpen] = [session.uriOf(file.path), session.isOpen(file.path)];
    const all = [...file.diagnostics, ...missingArt(file, session.workspace.files), ...failures];
    const diagnostics = all.map((diagnostic) => toEditor(diagnostic, session));
    const hadAny = (this.#published.get(file.path)?.count ?? 0) > 0;
    this.#published.set(file.path, { file, uri, wasOpen, count: diagnostics.length });
    if (!wasOpen && !hadAny && diagnostics.length === 0) return;
    void session.connection.sendDiagnostics({ uri, version: session.documents.get(uri)?.version, diagnostics });
  }

  #withdraw(path: string): void {
    const earlier = this.#published.get(path);
    this.#published.delete(path);
    this.session.emit('withdrawn', path);
    if (earlier && earlier.count > 0)
      void this.session.connection.sendDiagnostics({ uri: earlier.uri, diagnostics: [] });
  }
}

export const diagnostics: Feature = (session) => {
  const publisher = new Publisher(session);
  session.on('ready', () => publisher.schedule(null));
  session.on('changed', (path) => publisher.schedule(path));
  session.on('ran', (file, failures) => publisher.addFailures(file, failures));
  session.on('shutdown', () => publisher.stop());
  return {};
};
