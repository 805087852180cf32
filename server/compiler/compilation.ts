/** The compiling of one declaration, with all that was found on the way. */
import type { Name, Span } from '../../grammar/syntax/index.ts';
import type { Circle, Place } from '../engine/index.ts';
import { compileDeclaration } from './declarations.ts';
import { diagnose, type DiagnosticCode } from './diagnostics/catalogue.ts';
import { isError, type Diagnostic, type Message } from './diagnostics/diagnostic.ts';
import type { SourceText } from './files/source-text.ts';
import type { Module } from './module.ts';
import { circleOf, placeOf, sectionIn } from './names/board-names.ts';
import type { Context, Unknown } from './names/context.ts';
import { isGlobal } from './names/kinds.ts';
import type { Records } from './names/records.ts';
import { preferred, type GlobalSymbol, type Reference, type Referent, type SymbolKind } from './names/symbols.ts';
import { reportAmbiguity, reportMissing, reportUnknown } from './names/unknown-names.ts';

type NamesByWord = Readonly<Record<'counter' | 'tag', ReadonlyMap<string, string>>>;

function countersAndTags(module: Module): NamesByWord {
  const namesOf = (kind: 'counter' | 'tag'): Map<string, string> =>
    new Map([...module.terms(kind)].map(([word, term]) => [word, term.name]));
  return { counter: namesOf('counter'), tag: namesOf('tag') };
}

export class Compilation implements Context {
  readonly source: SourceText;
  readonly module: Module;
  readonly diagnostics: Diagnostic[] = [];
  readonly references: Reference[] = [];
  /** The names that meant nothing, each with what could have stood there. */
  readonly unknowns: { readonly name: Name; readonly wanted: Unknown }[] = [];
  /** The other declarations that it names. */
  readonly uses: Set<GlobalSymbol> = new Set();
  readonly alsoInScope: Referent[] = [];
  errorCount: number = 0;
  forgiving: boolean = false;
  readonly record: Records[SymbolKind];

  constructor(readonly symbol: GlobalSymbol) {
    this.source = symbol.source;
    this.module = symbol.module;
    this.record = compileDeclaration(symbol, this);
  }

  report(code: DiagnosticCode, span: Span, message: Message): void {
    const diagnostic = diagnose(code, this.source.locate(span), message);
    if (isError(diagnostic)) this.errorCount++;
    if (!this.module.brokenLines.has(diagnostic.range.start.line)) this.diagnostics.push(diagnostic);
  }

  aside<Result>(work: () => Result): [Result, Pick<Context, 'diagnostics' | 'references'>] {
    const [reported, referred] = [this.diagnostics.length, this.references.length];
    const result = work();
    return [result, { diagnostics: this.diagnostics.splice(reported), references: this.references.splice(referred) }];
  }

  unknown(name: Name, wanted: Unknown): void {
    this.unknowns.push({ name, wanted });
    this.errorCount++;
    if (!this.forgiving && (name.text !== '' || name.quoted)) reportUnknown(this, name, wanted);
  }

  refer(span: Span, target: Referent): void {
    this.references.push({ span, target });
    if (isGlobal(target)) this.uses.add(target);
  }

  find<Kind extends SymbolKind>(name: Name, kinds: readonly Kind[]): GlobalSymbol<Kind> | null {
    const found = this.module.nearest(name.key, kinds);
    const symbol = preferred(found, kinds);
    if (symbol === null) return null;
    if (found.length > 1) reportAmbiguity(this, name, symbol, found);
    this.refer(name, symbol);
    return symbol;
  }

  require<Kind extends SymbolKind>(name: Name, kinds: readonly Kind[]): GlobalSymbol<Kind> | null {
    const symbol = this.find(name, kinds);
    if (symbol === null) reportMissing(this, name, kinds);
    return symbol;
  }

  visible<Kind extends SymbolKind>(kinds: readonly Kind[]): GlobalSymbol<Kind>[] {
    return this.module.visible(kinds);
  }

  vocabulary(kind: 'counter' | 'tag'): ReadonlyMap<string, string> {
    return this.module.once(countersAndTags)[kind];
  }

  circleOf(symbol: GlobalSymbol<'circle'>): Circle | null {
    return circleOf(symbol);
  }

  placeOf(symbol: GlobalSymbol<'section'>): Place | null {
    return placeOf(symbol);
  }

  sectionIn(circle: Circle, letter: Name): Place | null {
    return sectionIn(circle, letter, this);
  }
}
