/** One file with all that it sees. Each of its declarations is compiled when it is first needed. */
import type { ParseResult } from '../../grammar/parse.ts';
import type { Declaration, ImportDeclaration } from '../../grammar/syntax/index.ts';
import { Compilation } from './compilation.ts';
import type { Import, ParsedFile } from './files/file-store.ts';
import type { SourceText } from './files/source-text.ts';
import type { Imported } from './names/imported.ts';
import { NameTable } from './names/name-table.ts';
import type { Records } from './names/records.ts';
import { preferred, type GlobalSymbol, type SymbolKind } from './names/symbols.ts';
import type { Term, TermKind } from './names/vocabulary.ts';

/** What a module needs from its workspace. */
export interface Surroundings {
  importsOf(file: ParsedFile): Import[];
  importedBy(module: Module): Imported;
  baseNames(): NameTable;
}

class Declared {
  readonly kind: SymbolKind;
  readonly name: string;
  readonly key: string;
  readonly source: SourceText;
  #compilation: Compilation | undefined;

  constructor(
    readonly declaration: Exclude<Declaration, ImportDeclaration>,
    readonly module: Module,
  ) {
    this.kind = declaration.kind;
    this.name = declaration.name.text;
    this.key = declaration.name.key;
    this.source = module.source;
  }

  get compilation(): Compilation {
    return (this.#compilation ??= new Compilation(this as GlobalSymbol));
  }

  get record(): Records[SymbolKind] {
    return this.compilation.record;
  }
}

export class Module implements ParsedFile {
  readonly source: SourceText;
  readonly syntax: ParseResult;
  readonly names: NameTable;
  /** The lines, from 0, that have a syntax problem. */
  readonly brokenLines: ReadonlySet<number>;
  /** How many more unknown names get a "did you mean", which costs a pass over all names. */
  suggestionsLeft: number = 100;
  readonly #surroundings: Surroundings;
  readonly #memos: Map<(module: Module) => unknown, unknown> = new Map();
  #imports: readonly Import[] | undefined;
  #imported: Imported | undefined;

  constructor(
    { source, syntax }: ParsedFile,
    readonly isBase: boolean,
    surroundings: Surroundings,
  ) {
    this.source = source;
    this.syntax = syntax;
    this.#surroundings = surroundings;
    this.brokenLines = new Set(syntax.problems.map((problem) => source.lineAt(problem.start)));
    const named = syntax.file.declarations.filter((declaration) => declaration.kind !== 'import');
    this.names = new NameTable(named.map((declaration) => new Declared(declaration, this) as GlobalSymbol));
  }

  get imports(): readonly Import[] {
    return (this.#imports ??= this.#surroundings.importsOf(this));
  }

  get imported(): Imported {
    return (this.#imported ??= this.#surroundings.importedBy(this));
  }

  get base(): NameTable {
    return this.#surroundings.baseNames();
  }

  /** Works something out once for this version of the file. */
  once<Result>(compute: (module: Module) => Result): Result {
    if (!this.#memos.has(compute)) this.#memos.set(compute, compute(this));
    return this.#memos.get(compute) as Result;
  }

  sees(other: Module): boolean {
    return other !== this && this.imported.arrivals.has(other.source.path);
  }

  /** The nearest declarations with a name. More than one of a family is a clash. */
  nearest<Kind extends SymbolKind>(key: string, kinds: readonly Kind[]): GlobalSymbol<Kind>[] {
    const own = this.names.named(key, kinds);
    return own.length > 0 ? own : this.beyond(key, kinds);
  }

  /** As `nearest`, but outside this file. */
  beyond<Kind extends SymbolKind>(key: string, kinds: readonly Kind[]): GlobalSymbol<Kind>[] {
    const isForeign = (symbol: GlobalSymbol<Kind>): boolean => symbol.source.path !== this.source.path;
    const imported = this.imported.names.named(key, kinds).filter(isForeign);
    return imported.length > 0 ? this.imported.nearest(imported) : this.base.named(key, kinds).filter(isForeign);
  }

  /** The earlier kind wins a tie. */
  lookup<Kind extends SymbolKind>(key: string, kinds: readonly Kind[]): GlobalSymbol<Kind> | null {
    return preferred(this.nearest(key, kinds), kinds);
  }

  /** Nearest first. What is hidden by a nearer declaration is left out. */
  visible<Kind extends SymbolKind>(kinds: readonly Kind[]): GlobalSymbol<Kind>[] {
    const all = this.#tables().flatMap((table) => kinds.flatMap((kind) => table.ofKind(kind)));
    return [...new Set(all)].filter((symbol) => this.lookup(symbol.key, [symbol.kind]) === symbol);
  }

  term(kind: TermKind, key: string): Term | undefined {
    return this.#tables()
      .map((table) => table.vocabulary[kind].get(key))
      .find((term) => term !== undefined);
  }

  terms(kind: TermKind): Map<string, Term> {
    return new Map(
      this.#tables()
        .reverse()
        .flatMap((table) => [...table.vocabulary[kind]]),
    );
  }

  #tables(): NameTable[] {
    return [this.names, this.imported.names, this.base];
  }
}
