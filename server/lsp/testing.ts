/** What the Testing view needs: the scripts of every file, a run of one, and the statements that coverage counts. */
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import { isError, type Diagnostic } from '../compiler/diagnostics/diagnostic.ts';
import { CARD_KINDS, isOfKind } from '../compiler/names/kinds.ts';
import { VERDICT_MARKS, type ScriptReport } from '../render/results/report.ts';
import { messageOf } from './diagnostics.ts';
import { CARD_LINES, RUN_SCRIPT, SCRIPTS_CHANGED } from './protocol.ts';
import type {
  CardLines,
  ListedScript,
  RunScriptParams,
  ScriptFailure,
  ScriptOutcome,
  ScriptsChanged,
} from './protocol.ts';
import { JOBS_AT_ONCE, signalOf, type Feature, type Session } from './session.ts';

function listScripts({ symbols, source }: CompiledFile): ListedScript[] {
  return symbols
    .filter((symbol) => isOfKind(symbol, ['scenario', 'puzzle']))
    .map(({ kind, name, declaration }) => ({ kind, name, range: source.rangeOf(declaration) }));
}

function cardsWithCode({ symbols, source }: CompiledFile): CardLines['cards'] {
  return symbols
    .filter((symbol) => isOfKind(symbol, [...CARD_KINDS, 'define']))
    .map(({ name, declaration, record }) => {
      const offsets = record.programs.flatMap(({ instructions }) => instructions.map(({ offset }) => offset));
      const starts = [...new Set(offsets)].sort((one, other) => one - other);
      const statements = starts.map((start, at) =>
        source.rangeOf({ start, end: Math.min(starts[at + 1] ?? Infinity, source.lineEnd(source.lineAt(start))) }),
      );
      return { name, range: source.rangeOf(declaration.name), statements };
    })
    .filter(({ statements }) => statements.length > 0);
}

function outcomeOf(report: ScriptReport, file: CompiledFile, session: Session): ScriptOutcome {
  const { verdict, name, summary, lines, covered = [] } = report;
  const asFailure = (failure: Diagnostic): ScriptFailure => {
    const line = lines.find(
      ({ location, status }) => status !== 'passed' && location.start <= failure.start && failure.start < location.end,
    );
    const { expected, actual } = (failure.file === file.path ? line : undefined) ?? {};
    return { ...session.locationOf(failure), message: messageOf(failure), expected, actual };
  };
  const errors = verdict === 'not run' ? [...file.diagnostics.filter(isError), ...file.importedDiagnostics] : [];
  const ownErrors = errors.filter(
    (error) => error.file === file.path && report.location.start <= error.start && error.start <= report.location.end,
  );
  const told = lines.flatMap(({ text, label, details = [] }) => [
    `  ${text}   ${label}`,
    ...details.map((detail) => `      ${detail}`),
  ]);
  return {
    verdict,
    output: [`${VERDICT_MARKS[verdict]} ${name}: ${summary}`, ...told],
    failures: [...report.failures, ...(ownErrors.length > 0 ? ownErrors : errors)].map(asFailure),
    covered: covered.flatMap(({ file: path, offset }) => {
      const position = session.workspace.compileIfThere(path)?.source.positionAt(offset);
      return position ? { uri: session.uriOf(path), ...position } : [];
    }),
  };
}

function announceScripts(session: Session): void {
  const listed = new Map<string, { readonly file: CompiledFile; readonly uri: string }>();
  const send = (change: ScriptsChanged): void => void session.connection.sendNotification(SCRIPTS_CHANGED, change);
  const withdraw = (path: string): void => {
    const earlier = listed.get(path);
    listed.delete(path);
    if (earlier) send({ uri: earlier.uri, scripts: [] });
  };
  session.on('withdrawn', withdraw);
  session.on('published', (file) => {
    if (!session.isWorkbench || listed.get(file.path)?.file === file) return;
    const [uri, scripts] = [session.uriOf(file.path), listScripts(file)];
    if (scripts.length === 0) return withdraw(file.path);
    listed.set(file.path, { file, uri });
    send({ uri, scripts });
  });
}

export const testing: Feature = (session) => {
  const pool = session.openPool(JOBS_AT_ONCE);
  announceScripts(session);

  session.connection.onRequest(
    RUN_SCRIPT,
    async ({ uri, name, coverage }: RunScriptParams, token: CancellationToken) => {
      const file = session.compile(uri);
      const index = file?.scripts.findIndex((script) => script.name === name) ?? -1;
      if (file === null || index < 0)
        throw new ResponseError(LSPErrorCodes.RequestFailed, 'It is no longer in its file.');
      const { budget, samples } = session.settings;
      const report = await pool.run(
        'script',
        { path: file.path, index, budget, samples, coverage, advises: true },
        { signal: signalOf(token) },
      );
      return report && outcomeOf(report, file, session);
    },
  );

  session.connection.onRequest(CARD_LINES, (): CardLines[] =>
    session.allFiles
      .filter((path) => !session.isReadOnly(path))
      .flatMap((path) => session.workspace.compileIfThere(path) ?? [])
      .map((file) => ({ uri: session.uriOf(file.path), cards: cardsWithCode(file) }))
      .filter(({ cards }) => cards.length > 0),
  );
  return {};
};
