/** A comparison that failed, in words, and the quick fix that makes it hold. */
import type Fraction from 'fraction.js';
import { approximate } from '../../analysis/explore/approximate.ts';
import type { Comparison } from '../../compiler/expressions/comparisons.ts';
import type { Conjunct, Part } from '../../compiler/expressions/questions.ts';
import type { Fix, Message } from '../../compiler/diagnostics/diagnostic.ts';
import type { SourceText } from '../../compiler/files/source-text.ts';
import { decimal, percent, shortFraction } from './chances.ts';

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

/** For a number that fails though it rounds to what is written: more digits, and how to claim it. */
export function nearMiss(
  value: Fraction,
  standard: Fraction,
  written: string,
): { readonly actual: string; readonly hint: Message['hint'] } | null {
  const isPercent = written.includes('%');
  const scale = isPercent ? 100 : 1;
  const rough = isPercent ? percent : decimal;
  const places = /\.(\d+)/.exec(written)?.[1]?.length ?? 0;
  const inDigits = (number: Fraction, more: number): string =>
    (scale * approximate(number)).toFixed(Math.min(15, places + more));
  if (
    value.equals(standard) ||
    (rough(value) !== rough(standard) && (places === 0 || inDigits(value, 0) !== inDigits(standard, 0)))
  )
    return null;
  const more = [3, 6, 9, 12].find((each) => inDigits(value, each) !== inDigits(standard, each)) ?? 12;
  const fraction = shortFraction(value);
  return {
    actual: `about ${Number(inDigits(value, more))}${isPercent ? '%' : ''}${fraction ? ` (${fraction})` : ''}`,
    hint: `${written} means exactly that, and results are not rounded. Write ${fraction ? `\`${fraction}\`, or ` : ''}a range with \`>\` and \`<\`.`,
  };
}

/** `actual` is as a file spells it, or null where it has no spelling. */
export function acceptingFixes<Input>(
  source: SourceText,
  { operator, standard }: Sides<Input>,
  actual: string | null,
): Fix[] {
  if (operator !== '==' || actual === null || !standard.constant) return [];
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
