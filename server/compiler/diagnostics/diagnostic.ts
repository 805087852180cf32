import type { Location } from '../files/source-text.ts';
import type { SymbolKind } from '../names/symbols.ts';

export type Severity = 'error' | 'warning' | 'hint';

export interface RelatedPlace {
  readonly location: Location;
  readonly message: string;
}

/** What an editor needs to offer a quick fix. */
export type Fix =
  /** New text for the diagnostic's own span, or for `location`. */
  | { readonly kind: 'replace'; readonly title: string; readonly text: string; readonly location?: Location }
  /** A name that nothing in sight declares, and that could be imported or created. */
  | { readonly kind: 'declare'; readonly name: string; readonly kinds: readonly SymbolKind[] };

/** What a diagnostic says. The title has no full stop; the explanation and the hint are whole sentences. */
export interface Message {
  readonly title: string;
  readonly explanation?: string;
  /** It follows "Hint: ", so it starts in lower case. */
  readonly hint?: string;
  readonly related?: readonly RelatedPlace[];
  readonly fixes?: readonly Fix[];
}

/** Plain data. Failures in play take the same form, with codes of their own. */
export interface Diagnostic extends Message, Location {
  readonly code: string;
  readonly severity: Severity;
}

/** A code's entry in the catalogue, from which the manual's page and the snapshot tests are made. */
export interface CodeEntry {
  readonly severity: Severity;
  /** One sentence on when it is reported. */
  readonly summary: string;
  /** A whole file that gets this code. */
  readonly example?: string;
  /** Other files that the example needs, by their path from `example.hell`. */
  readonly beside?: Readonly<Record<string, string>>;
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}
