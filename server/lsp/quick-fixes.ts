/** Turns the fixes that diagnostics name into edits: a replacement, a new import, or a new card. */
import { CodeActionKind, type CodeAction, type CodeActionParams, type Range } from 'vscode-languageserver/node';
import { nameKey } from '../../grammar/keys.ts';
import { quote, writeName } from '../../grammar/quoting.ts';
import type { Span } from '../../grammar/syntax/index.ts';
import { importPath } from '../compiler/checks/import-checks.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Diagnostic, Fix } from '../compiler/diagnostics/diagnostic.ts';
import { KINDS } from '../compiler/names/kinds.ts';
import type { SymbolKind } from '../compiler/names/symbols.ts';
import { LINE_WORDS } from '../compiler/setups/setup-words.ts';
import { toEditor } from './diagnostics.ts';
import type { Feature, Session } from './session.ts';
import { withoutPlaceholders } from './snippets.ts';

interface Change {
  readonly title: string;
  readonly range: Range;
  readonly text: string;
}

type Declare = Fix & { kind: 'declare' };

const CREATABLE: readonly SymbolKind[] = [
  'arcana',
  'hell',
  'variant',
  'daemon',
  'lieutenant',
  'unit',
  'define',
  'setup',
];

function replacement(title: string, span: Span, text: string, { source }: CompiledFile): Change {
  const lineBreak = source.text.includes('\r\n') ? '\r\n' : '\n';
  return { title, range: source.rangeOf(span), text: text.replace(/\r?\n/g, lineBreak) };
}

export function insertion(title: string, offset: number, text: string, file: CompiledFile): Change {
  return replacement(title, { start: offset, end: offset }, text, file);
}

/** Below the last import, or else at the top, under a comment that heads the file and stands apart. */
function importLine(path: string, file: CompiledFile): Change {
  const { source, syntax } = file;
  const line = `import ${quote(importPath(file.path, path))}`;
  const last = syntax.file.declarations.findLast((declaration) => declaration.kind === 'import');
  if (last) return insertion(`Add ${line}`, source.lineEnd(source.lineAt(last.end)), `\n${line}`, file);
  const heading = /^\ufeff?((\/\/.*\r?\n)+\r?\n)?/.exec(source.text)?.[0] ?? '';
  return insertion(`Add ${line}`, heading.length, `${line}\n\n`, file);
}

/** A file that imports this one is left out, as importing it would make a cycle. */
function imports({ name, kinds }: Declare, file: CompiledFile, session: Session): Change[] {
  const declares = (path: string): boolean => {
    const module = session.workspace.compileIfThere(path)?.module;
    return module !== undefined && module.names.named(nameKey(name), kinds).length > 0 && !module.sees(file.module);
  };
  const saved = session.allFiles.filter((path) => path !== file.path && session.uriOf(path).startsWith('file:'));
  return saved.filter(declares).map((path) => importLine(path, file));
}

/** Above the declaration that wants it, and above that one's comment. */
function creations({ name, kinds }: Declare, diagnostic: Diagnostic, file: CompiledFile): Change[] {
  const { source, syntax } = file;
  const user = syntax.file.declarations.findLast(({ start }) => start <= diagnostic.start);
  let line = source.lineAt(user?.start ?? 0);
  while (line > 0 && source.lineText(line - 1).startsWith('//')) line--;
  const offset = source.lineStart(line) + Number(line === 0 && source.text.startsWith('\ufeff'));
  return CREATABLE.filter((kind) => kinds.includes(kind)).map((kind) => {
    const written = KINDS[kind].quoted ? quote(name) : writeName(name);
    const sample = withoutPlaceholders(LINE_WORDS.find((word) => word.name === kind)?.snippet ?? '');
    const text = sample.replace(/ "?name"?/i, () => ` ${written}`);
    return insertion(`Create ${KINDS[kind].noun} ${written}`, offset, `${text}\n\n`, file);
  });
}

function changesFor(fix: Fix, diagnostic: Diagnostic, file: CompiledFile, session: Session): Change[] {
  if (fix.kind === 'declare') return [...imports(fix, file, session), ...creations(fix, diagnostic, file)];
  return [replacement(fix.title, fix.location ?? diagnostic, fix.text, file)];
}

export function fixesFor(
  diagnostics: readonly Diagnostic[],
  file: CompiledFile,
  { range, textDocument }: CodeActionParams,
  session: Session,
): CodeAction[] {
  const [from, to] = [file.source.offsetAt(range.start), file.source.offsetAt(range.end)];
  return diagnostics
    .filter(({ start, end }) => start <= to && from <= end)
    .flatMap((diagnostic) =>
      (diagnostic.fixes ?? [])
        .flatMap((fix) => changesFor(fix, diagnostic, file, session))
        .map((change, index): CodeAction => ({
          title: change.title,
          kind: CodeActionKind.QuickFix,
          diagnostics: [toEditor(diagnostic, session)],
          isPreferred: index === 0,
          edit: { changes: { [textDocument.uri]: [{ range: change.range, newText: change.text }] } },
        })),
    );
}

function isWanted({ kind = '' }: CodeAction, { context }: CodeActionParams): boolean {
  return context.only?.some((wanted) => wanted === '' || `${kind}.`.startsWith(`${wanted}.`)) ?? true;
}

export const quickFixes: Feature = (session) => {
  session.fixSources.push((file, params) => fixesFor(file.diagnostics, file, params, session));
  session.connection.onCodeAction(
    session.forFile((file, params) =>
      session.fixSources.flatMap((source) => source(file, params)).filter((action) => isWanted(action, params)),
    ),
  );
  return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Refactor] } };
};
