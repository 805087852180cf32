/** What files declare, and what their names refer to. */
import type {
  CardDeclaration,
  CardKind,
  DefineDeclaration,
  ExpansionDeclaration,
  PuzzleDeclaration,
  ScenarioDeclaration,
  SectionDeclaration,
  SetupDeclaration,
  Span,
} from '../../../grammar/syntax/index.ts';
import type { Compilation } from '../compilation.ts';
import type { Location, SourceText } from '../files/source-text.ts';
import type { Module } from '../module.ts';
import type { Records } from './records.ts';

interface Declarations extends Record<CardKind, CardDeclaration> {
  section: SectionDeclaration;
  define: DefineDeclaration;
  setup: SetupDeclaration;
  scenario: ScenarioDeclaration;
  puzzle: PuzzleDeclaration;
  expansion: ExpansionDeclaration;
}

export type SymbolKind = keyof Declarations;

interface SymbolOf<Kind extends SymbolKind> {
  readonly kind: Kind;
  readonly name: string;
  readonly key: string;
  readonly source: SourceText;
  readonly module: Module;
  readonly declaration: Declarations[Kind];
  readonly compilation: Compilation;
  /** Compiled when first read. Cards may name each other, so a card reads another's only in play. */
  readonly record: Records[Kind];
}

export type GlobalSymbol<Kind extends SymbolKind = SymbolKind> = { [Each in SymbolKind]: SymbolOf<Each> }[Kind];

/** A name that lives inside one declaration. */
export interface LocalSymbol {
  readonly kind: 'local' | 'parameter' | 'player';
  readonly name: string;
  /** The name where it is declared. A player may be declared in a setup of another file. */
  readonly span: Span;
  readonly source: SourceText;
  /** Its type in the language's words, such as `list of legion`. */
  readonly type: string;
}

/** One of the language's own words, a counter or a tag. */
export interface WordSymbol {
  readonly kind: 'keyword' | 'given' | 'function' | 'property' | 'type' | 'word' | 'counter' | 'tag';
  readonly name: string;
  /** Markdown. */
  readonly help: string;
  /** A signature or a type. */
  readonly detail?: string;
  /** Where a card introduces it, for an action or an option. */
  readonly location?: Location;
}

export type Referent = GlobalSymbol | LocalSymbol | WordSymbol;

export interface Reference {
  readonly span: Span;
  readonly target: Referent;
}

/** Something that could stand where a name is not understood. "Did you mean" and completion both choose among these. */
export interface Candidate {
  readonly target: Referent;
  /** False if it is in scope here, but not of the type that is wanted. */
  readonly fits: boolean;
}

export function preferred<Kind extends SymbolKind>(
  found: readonly GlobalSymbol<Kind>[],
  kinds: readonly Kind[],
): GlobalSymbol<Kind> | null {
  const rank = (symbol: GlobalSymbol<Kind>): number => kinds.indexOf(symbol.kind);
  return found.reduce<GlobalSymbol<Kind> | null>(
    (best, next) => (best && rank(best) <= rank(next) ? best : next),
    null,
  );
}
