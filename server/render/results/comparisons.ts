/** A comparison that failed, in words, and the quick fix that makes it hold. */
import type { Comparison } from '../../compiler/expressions/comparisons.ts';
import type { Conjunct, Part } from '../../compiler/expressions/questions.ts';
import type { Fix } from '../../compiler/diagnostics/diagnostic.ts';
import type { SourceText } from '../../compiler/files/source-text.ts';

/** The side that is measured comes first, however the line is written. */
export interface Sides<Input> {
  readonly subject: Part<Input>;
  readonly standard: Part<Input>;
  readonly operator: Comparison;
  /** 1 where the subject is written on the right, else 0. */
  readonly subjectIndex: number;
}

const MIRRORED: Readonly<Record<Comparison, Comparison>> = {
  '==': '==',
  '!=': '!=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};

const WANTED: Readonly<Record<Comparison, string>> = {
  '==': '',
  '!=': 'anything but ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
};

export function sidesOf<Input>(conjunct: Conjunct<Input> | undefined): Sides<Input> | null {
  if (!conjunct?.comparison) return null;
  const { left, right, operator } = conjunct.comparison;
  return left.constant && !right.constant
    ? { subject: right, standard: left, operator: MIRRORED[operator], subjectIndex: 1 }
    : { subject: left, standard: right, operator, subjectIndex: 0 };
}

/** "at least 3" */
export function wantedInWords(operator: Comparison, standard: string): string {
  return `${WANTED[operator]}${standard}`;
}

/** `actual` is as a file spells it, or null where it has no spelling. */
export function acceptingFixes<Input>(
  source: SourceText,
  { operator, standard }: Sides<Input>,
  actual: string | null,
): Fix[] {
  if (operator !== '==' || actual === null) return [];
  const { start, end } = standard.span;
  // Parentheses leave no node, so a span may hold only one of a pair: `(1 + 2) * 3` starts at the 1.
  const written = source.textOf(standard.span).replace(/["“„][^"”“]*["”“]/g, '');
  const unpaired = written.replace(/[^()]/g, '');
  let rest = unpaired;
  while (rest.includes('()')) rest = rest.replaceAll('()', '');
  const text = rest.replace(/^\)*/, (closing) => `${actual}${closing}`);
  if (text.endsWith('(')) return [];
  return [{ kind: 'replace', title: 'Accept the actual value', text, location: source.locate({ start, end }) }];
}
