/** Every place where a name is declared or used, which definition, references, rename, hover and colour all read. */
import { wordKey } from '../../grammar/keys.ts';
import type { Span } from '../../grammar/syntax/index.ts';
import { replacedBy } from '../compiler/checks/name-checks.ts';
import type { CompiledFile } from '../compiler/compiled-file.ts';
import type { Location } from '../compiler/files/source-text.ts';
import type { Module } from '../compiler/module.ts';
import { isGlobal } from '../compiler/names/kinds.ts';
import type { GlobalSymbol, Reference, Referent } from '../compiler/names/symbols.ts';
import { termSymbol } from '../compiler/setups/value-reader.ts';

export interface Occurrence extends Reference {
  readonly declares: boolean;
}

function namesInHeading(symbol: GlobalSymbol): Occurrence[] {
  const { name, replaces } = symbol.declaration;
  const spans = symbol.kind === 'section' ? [symbol.declaration.letter, symbol.declaration.label] : [name];
  const own = spans.flatMap((span) => (span ? { span, target: symbol, declares: true } : []));
  const replaced = replaces?.name && replacedBy(symbol);
  return replaces?.name && replaced ? [...own, { span: replaces.name, target: replaced, declares: false }] : own;
}

/** In order, and with none inside another. */
function findOccurrences(module: Module): Occurrence[] {
  const byStart = new Map<number, Occurrence>();
  for (const kind of ['action', 'option'] as const) {
    for (const term of module.names.vocabulary[kind].values()) {
      byStart.set(term.span.start, { span: term.span, target: termSymbol(term, kind), declares: true });
    }
  }
  for (const symbol of module.names.symbols) {
    for (const { span, target } of symbol.compilation.references) {
      const home = declarationOf(target, module);
      const declares = home?.start === span.start && home.file === module.source.path;
      byStart.set(span.start, { span, target, declares });
    }
    for (const occurrence of namesInHeading(symbol)) byStart.set(occurrence.span.start, occurrence);
  }
  const sorted = [...byStart.values()]
    .filter(({ span }) => span.end > span.start)
    .sort((one, other) => one.span.start - other.span.start);
  return sorted.filter(({ span }, index) => span.end <= (sorted[index + 1]?.span.start ?? span.end));
}

export function occurrencesIn(file: CompiledFile): readonly Occurrence[] {
  return file.module.once(findOccurrences);
}

export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function occurrenceAt(file: CompiledFile, offset: number): Occurrence | undefined {
  return occurrencesIn(file).findLast(({ span }) => touches(span, offset));
}

/** Null for a word of the language. `module` is where the name is used. */
export function declarationOf(target: Referent, module: Module): Location | null {
  if (isGlobal(target)) return target.source.locate(target.declaration.name);
  if ('span' in target) return target.source.locate(target.span);
  const term = (target.kind === 'counter' || target.kind === 'tag') && module.term(target.kind, wordKey(target.name));
  return term ? term.owner.source.locate(term.span) : (target.location ?? null);
}

/** The same for every mention of one thing, in any file. */
export function identityOf(target: Referent): string {
  if (isGlobal(target)) return `${target.source.path} ${target.declaration.start}`;
  if ('span' in target) return `${target.source.path} ${target.span.start} local`;
  return `${target.kind} ${target.location?.file} ${wordKey(target.name)}`;
}
