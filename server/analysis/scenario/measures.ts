/** `odds` and `mean` over the readings of a question. */
import Fraction from 'fraction.js';
import type { Question } from '../../compiler/expressions/questions.ts';
import type { SourceText } from '../../compiler/files/source-text.ts';
import { simplest, toExact } from '../../compiler/words/numbers.ts';
import type { Between } from '../../compiler/words/ranges.ts';
import type { Value } from '../../engine/index.ts';
import { lcm, sum } from '../explore/whole-numbers.ts';
import type { Known } from './enclosure.ts';
import type { Case } from './findings.ts';
import { meanInterval, RISK, shareInterval, type Interval } from './intervals.ts';
import type { Reading } from './readings.ts';

export type Measured = Extract<Question, { kind: 'measured' }>;

/** If it is sampled, its range is such that those of the whole line hold together 95% of the time. */
export interface Estimate extends Known {
  readonly value: Fraction;
}

const PLACES: number = 1e12;

export function asFraction(value: Value): Fraction {
  const exact = typeof value === 'boolean' ? Number(value) : toExact(value);
  return typeof exact === 'number' ? new Fraction(BigInt(exact)) : exact;
}

/** Rounded outwards. Null if it is unbounded. */
function asRange([low, high]: Interval): Between | null {
  const [least, most] = [Math.floor(low * PLACES), Math.ceil(high * PLACES)];
  const exact = (end: number): Between['low'] => simplest(new Fraction(BigInt(end), BigInt(PLACES)));
  return Number.isFinite(least) && Number.isFinite(most) ? { low: exact(least), high: exact(most) } : null;
}

/** Among the runs that read the question. `cases` must not be empty. */
export function estimatesOf(
  { measures }: Measured,
  cases: readonly Case<Reading>[],
  isSampled: boolean,
  source: SourceText,
): Estimate[] {
  const risk = RISK / new Set(measures.map(({ span }) => source.textOf(span))).size;
  const total = sum(cases.map(({ weight }) => weight));
  return measures.map(({ kind, span }, at): Estimate => {
    const rows = cases.map(({ what, weight }) => ({ value: asFraction(what.values[at] ?? null), weight }));
    const scale = rows.reduce((common, { value }) => lcm(common, value.d), 1n);
    const scaled = sum(rows.map(({ value, weight }) => value.s * value.n * (scale / value.d) * weight));
    const value = new Fraction(scaled, scale * total);
    const name = source.textOf(span);
    if (!isSampled) return { name, value, range: { low: simplest(value), high: simplest(value) } };
    const interval =
      kind === 'odds'
        ? shareInterval(Number(scaled), Number(total), risk)
        : meanInterval(
            rows.map((row) => [row.value.valueOf(), Number(row.weight)]),
            risk,
          );
    return { name, value, range: asRange(interval) };
  });
}
