/** A file's cards as rows, with all that they need in order to stand alone in one file. */
import type { Span } from '../../grammar/syntax/index.ts';
import { replacedBy } from '../compiler/checks/name-checks.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Diagnostic } from '../compiler/diagnostics/diagnostic.ts';
import { CARD_KINDS, isOfKind, KINDS } from '../compiler/names/kinds.ts';
import type { GlobalSymbol } from '../compiler/names/symbols.ts';
import { plainRulesText } from '../render/rules-text/rules-text.ts';
import { artFrom } from './art-paths.ts';
import { ROW_KINDS, type RowKind } from './columns.ts';
import { declarationCells } from './declaration-cells.ts';
import { cleanCell, type Cells } from './sheet.ts';

export type RowSymbol = GlobalSymbol<RowKind>;

export interface Exported {
  readonly rows: readonly Cells[];
  readonly errors: readonly Diagnostic[];
}

export function isRow(symbol: GlobalSymbol): symbol is RowSymbol {
  return isOfKind(symbol, ROW_KINDS);
}

export function symbolsOf(file: CompiledFile): RowSymbol[] {
  const symbols = new Set<RowSymbol>([...file.symbols.filter(isRow), ...file.expansionCards]);
  for (const symbol of symbols) {
    const replaced = replacedBy(symbol);
    const needed = [...symbol.compilation.uses, ...(replaced && replaced.key !== symbol.key ? [replaced] : [])];
    for (const used of needed.filter(isRow)) {
      // A card that a nearer one hides is the same card in play.
      const isHidden = used.kind !== 'define' && file.lookup(used.name, [used.kind]) !== used;
      if (!used.module.isBase && !isHidden) symbols.add(used);
    }
  }
  return [...symbols];
}

function clashes(symbols: readonly RowSymbol[]): Diagnostic[] {
  const seen = new Map<string, RowSymbol>();
  return symbols.flatMap((symbol): Diagnostic[] => {
    const key = `${KINDS[symbol.kind].family} ${symbol.key}`;
    const first = seen.get(key) ?? symbol;
    seen.set(key, first);
    if (first === symbol) return [];
    const related = [{ location: first.source.locate(first.declaration.name), message: 'The other is here' }];
    const title = `Two files declare ${symbol.name}, and one sheet cannot hold both`;
    const place = symbol.source.locate(symbol.declaration.name);
    return [{ code: 'name-clash', severity: 'error', ...place, title, hint: 'rename one of them.', related }];
  });
}

/** By the line that each ends on. */
function commentsByLine({ source, syntax }: GlobalSymbol['module']): Map<number, Span> {
  const standsAlone = ({ start }: Span): boolean =>
    source.text.slice(source.lineStart(source.lineAt(start)), start).trim() === '';
  const lastOnLine = new Map(syntax.comments.map((comment) => [source.lineAt(comment.end), comment]));
  return new Map([...lastOnLine].filter(([, comment]) => standsAlone(comment)));
}

/** The comments straight above a declaration. */
export function commentsAbove({ module, source, declaration }: RowSymbol): Span[] {
  const above = (start: number): Span | undefined => module.once(commentsByLine).get(source.lineAt(start) - 1);
  const comments: Span[] = [];
  for (let comment = above(declaration.start); comment; comment = above(comment.start)) comments.push(comment);
  return comments.reverse();
}

function notesOf(symbol: RowSymbol): string {
  const texts = commentsAbove(symbol).map((comment) => symbol.source.textOf(comment));
  return cleanCell(texts.map((text) => text.replace(/^\/\/ ?|^\/\*(.*)\*\/$/s, '$1')).join('\n'));
}

export function printedText(symbol: GlobalSymbol, file: CompiledFile): string {
  return isOfKind(symbol, CARD_KINDS) && file.isSound(symbol) ? plainRulesText(symbol.record) : '';
}

export function rowOf(symbol: RowSymbol, file: CompiledFile): Cells {
  const cells = declarationCells(symbol.declaration, symbol.source);
  const replaced = replacedBy(symbol);
  if (replaced && !replaced.module.isBase && replaced.key === symbol.key) delete cells.replaces;
  if (cells.art) cells.art = artFrom(symbol.source.path, file.path, cells.art);
  const notes = notesOf(symbol);
  const printed = printedText(symbol, file);
  return { ...cells, ...(notes && { notes }), ...(printed && { printed }) };
}

export function exportRows(file: CompiledFile): Exported {
  const symbols = symbolsOf(file);
  return { rows: symbols.map((symbol) => rowOf(symbol, file)), errors: clashes(symbols) };
}
