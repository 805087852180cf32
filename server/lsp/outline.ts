/** The outline of a file, and the search for a declaration in the whole workspace. */
import {
  SymbolKind as Icon,
  type DocumentSymbol,
  type SymbolInformation,
  type WorkspaceSymbol,
} from 'vscode-languageserver/node';
import { nameKey } from '../../grammar/keys.ts';
import type { Span } from '../../grammar/syntax/index.ts';
import { childrenOf, type SyntaxNode } from '../../grammar/walk.ts';
import type { SourceText } from '../compiler/files/source-text.ts';
import { KINDS } from '../compiler/names/kinds.ts';
import type { GlobalSymbol, SymbolKind } from '../compiler/names/symbols.ts';
import type { Feature, Session } from './session.ts';

const ICONS: Readonly<Record<SymbolKind, Icon>> = {
  arcana: Icon.Class,
  hell: Icon.Event,
  variant: Icon.Interface,
  daemon: Icon.Object,
  lieutenant: Icon.Object,
  unit: Icon.Struct,
  circle: Icon.Enum,
  section: Icon.EnumMember,
  define: Icon.Function,
  setup: Icon.Namespace,
  scenario: Icon.Method,
  puzzle: Icon.Key,
  expansion: Icon.Package,
};

const MOST_FOUND: number = 500;

function titleOf(symbol: GlobalSymbol): string {
  const label = symbol.kind === 'section' ? symbol.declaration.label?.text : undefined;
  return [symbol.name, label].join(' ').trim() || '(unnamed)';
}

function entry(name: string, kind: Icon, whole: Span, heading: Span, source: SourceText): DocumentSymbol {
  const range = source.rangeOf({ start: Math.min(whole.start, heading.start), end: Math.max(whole.end, heading.end) });
  return { name: name.trim() || '(unnamed)', kind, range, selectionRange: source.rangeOf(heading) };
}

function partOf(node: SyntaxNode, source: SourceText): DocumentSymbol | null {
  switch (node.kind) {
    case 'player':
      return entry(node.name.text, Icon.Variable, node, node.name, source);
    case 'skill':
    case 'action':
      return entry(node.name.text, Icon.Function, node, node.name, source);
    case 'phase':
      return entry(`${node.phase.text} phase`, Icon.Field, node, node.phase, source);
    case 'effect':
    case 'event':
    case 'phenomenon':
    case 'solution':
      return entry(node.kind, Icon.Field, node, node.keyword, source);
    default:
      return null;
  }
}

function partsUnder(node: SyntaxNode, source: SourceText): DocumentSymbol[] {
  return childrenOf(node).flatMap((child) => {
    const [part, children] = [partOf(child, source), partsUnder(child, source)];
    return part ? { ...part, children } : children;
  });
}

function outlineOf(symbol: GlobalSymbol): DocumentSymbol {
  const { kind, declaration, source } = symbol;
  const own = entry(titleOf(symbol), ICONS[kind], declaration, declaration.name, source);
  return { ...own, detail: KINDS[kind].noun, children: partsUnder(declaration, source) };
}

function flattened(symbols: readonly DocumentSymbol[], uri: string, containerName?: string): SymbolInformation[] {
  return symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flattened(children, uri, name),
  ]);
}

/** The query's letters stand in the title in their order, as editors match. */
function matches(title: string, query: string): boolean {
  let from = 0;
  return [...query].every((letter) => (from = title.indexOf(letter, from) + 1) > 0);
}

function search(query: string, session: Session): WorkspaceSymbol[] {
  const key = nameKey(query);
  const paths = new Set([...session.allFiles, ...session.workspace.filesFoundUnder(session.workspace.baseFolder)]);
  const symbols = [...paths].flatMap((path) => session.workspace.compileIfThere(path)?.symbols ?? []);
  const titled = symbols.map((symbol) => ({ symbol, title: nameKey(titleOf(symbol)) }));
  return titled
    .filter(({ title }) => matches(title, key))
    .sort((one, other) => Number(other.title.includes(key)) - Number(one.title.includes(key)))
    .slice(0, MOST_FOUND)
    .map(({ symbol }) => ({
      name: titleOf(symbol),
      kind: ICONS[symbol.kind],
      containerName: KINDS[symbol.kind].noun,
      location: session.locationOf(symbol.source.locate(symbol.declaration.name)),
    }));
}

export const outline: Feature = (session) => {
  session.connection.onDocumentSymbol(
    session.forFile((file, { textDocument }) => {
      const tree = file.symbols.map(outlineOf);
      const takesTrees = session.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
      return takesTrees ? tree : flattened(tree, textDocument.uri);
    }),
  );
  session.connection.onWorkspaceSymbol(({ query }) => search(query, session));
  return { documentSymbolProvider: true, workspaceSymbolProvider: true };
};
