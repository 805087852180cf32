/** What one declaration is compiled in. */
import type { Name, Span } from '../../../grammar/syntax/index.ts';
import type { Circle, Place } from '../../engine/index.ts';
import type { DiagnosticCode } from '../diagnostics/catalogue.ts';
import type { Diagnostic, Message } from '../diagnostics/diagnostic.ts';
import type { SourceText } from '../files/source-text.ts';
import type { Candidate, GlobalSymbol, Reference, Referent, SymbolKind } from './symbols.ts';

export interface Unknown {
  /** What was wanted, for "There is no … called X": `name`, `Arcana card`, `property of a legion`. */
  readonly what: string;
  readonly candidates: () => Iterable<Candidate>;
  /** The kinds of declaration that would do, for the quick fixes that import or create one. */
  readonly kinds?: readonly SymbolKind[];
  /** `unknown-name` by default. */
  readonly code?: DiagnosticCode;
  readonly explanation?: string;
  /** For when no candidate is close. */
  readonly hint?: string;
}

export interface Context {
  readonly source: SourceText;
  /** The declaration being compiled. */
  readonly symbol: GlobalSymbol;
  /** How many errors it has had so far, reported or not. */
  readonly errorCount: number;
  /** Set where an earlier mistake may have lost names, so that unknown ones are not reported. */
  forgiving: boolean;
  readonly diagnostics: Diagnostic[];
  readonly references: Reference[];
  /** Names that completion offers wherever one is unknown. */
  readonly alsoInScope: Referent[];

  /** Hands back what the work reports and refers to, and does not keep it. Its errors still count. */
  aside<Result>(work: () => Result): [Result, Pick<Context, 'diagnostics' | 'references'>];
  /** What is reported on a line with a syntax problem is dropped. */
  report(code: DiagnosticCode, span: Span, message: Message): void;
  /** Reports a name that means nothing here, with "did you mean". Completion at that name offers its candidates. */
  unknown(name: Name, wanted: Unknown): void;
  /** Records what a name means, for hover, definition, rename and colour. Declarations of locals count too. */
  refer(span: Span, target: Referent): void;

  /** The nearest declaration of one of these kinds, recorded as a reference. The earlier kind wins a tie. */
  find<Kind extends SymbolKind>(name: Name, kinds: readonly Kind[]): GlobalSymbol<Kind> | null;
  /** `find`, which also reports a name that is unknown or of another kind. */
  require<Kind extends SymbolKind>(name: Name, kinds: readonly Kind[]): GlobalSymbol<Kind> | null;
  /** All that is in sight of these kinds. */
  visible<Kind extends SymbolKind>(kinds: readonly Kind[]): GlobalSymbol<Kind>[];
  /** The counters or tags that some file in sight declares: from `wordKey` to the name as first written. */
  vocabulary(kind: 'counter' | 'tag'): ReadonlyMap<string, string>;

  /** These need no compiling, so they can be asked at any time. Null if the declaration is faulty. */
  circleOf(symbol: GlobalSymbol<'circle'>): Circle | null;
  placeOf(symbol: GlobalSymbol<'section'>): Place | null;
  /** `Limbo.A`, once `Limbo` is found. It records the reference, and reports a letter that is not A to E. */
  sectionIn(circle: Circle, letter: Name): Place | null;
}
