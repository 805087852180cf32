/** `odds` and `mean` over the readings of a question, and whether samples settle a claim about them. */
import Fraction from 'fraction.js';
import type { Expression as Syntax } from '../../../grammar/syntax/index.ts';
import { isComparison } from '../../compiler/expressions/comparisons.ts';
import type { Question } from '../../compiler/expressions/questions.ts';
import { StatelessScope } from '../../compiler/expressions/term.ts';
import { compare, simplest, toExact } from '../../compiler/words/numbers.ts';
import { PlayError } from '../../engine/model/play-error.ts';
import type { Value } from '../../engine/model/values.ts';
import { lcm, sum } from '../explore/whole-numbers.ts';
import type { Case } from './findings.ts';
import { meanInterval, shareInterval, type Interval } from './intervals.ts';
import type { Reading } from './readings.ts';

export type Measured = Extract<Question, { kind: 'measured' }>;

export interface Estimate {
  readonly value: Fraction;
  /** The 95% interval, if it is sampled. */
  readonly interval: Interval | null;
}

/** Past this many, trying each corner of their intervals takes too long, and nothing counts as settled. */
const MOST_MEASURES: number = 10;
const PLACES: number = 1e9;

export function asFraction(value: Value): Fraction {
  const exact = typeof value === 'boolean' ? Number(value) : toExact(value);
  return typeof exact === 'number' ? new Fraction(BigInt(exact)) : exact;
}

/** Among the runs that read the question. `cases` must not be empty. */
export function estimatesOf({ measures }: Measured, cases: readonly Case<Reading>[], isSampled: boolean): Estimate[] {
  const total = sum(cases.map(({ weight }) => weight));
  return measures.map(({ kind }, at): Estimate => {
    const rows = cases.map(({ what, weight }) => ({ value: asFraction(what.values[at] ?? null), weight }));
    const scale = rows.reduce((common, { value }) => lcm(common, value.d), 1n);
    const scaled = sum(rows.map(({ value, weight }) => value.s * value.n * (scale / value.d) * weight));
    const value = new Fraction(scaled, scale * total);
    if (!isSampled) return { value, interval: null };
    if (kind === 'odds') return { value, interval: shareInterval(Number(scaled), Number(total)) };
    return { value, interval: meanInterval(rows.map((row) => [row.value.valueOf(), Number(row.weight)])) };
  });
}

/** The estimates themselves, then each way to put every one of them at an end of its interval. Null if unbounded. */
function cornersOf(estimates: readonly Estimate[]): Fraction[][] | null {
  const ends = estimates.flatMap(({ interval }) => interval ?? []);
  if (estimates.length > MOST_MEASURES || !ends.every(Number.isFinite)) return null;
  const near = (end: number): Fraction => new Fraction(BigInt(Math.round(end * PLACES)), BigInt(PLACES));
  const corners = estimates.reduce<Fraction[][]>(
    (all, { value, interval }) =>
      all.flatMap((corner) => (interval?.map(near) ?? [value]).map((end) => [...corner, end])),
    [[]],
  );
  return [estimates.map(({ value }) => value), ...corners];
}

/** What a part of the question comes to at each corner. Null where that cannot be told. */
export function valuesAcross(question: Measured, node: Syntax, estimates: readonly Estimate[]): Value[] | null {
  const term = question.meanings.terms.get(node);
  try {
    return cornersOf(estimates)?.map((corner) => term?.run(new StatelessScope(corner.map(simplest))) ?? null) ?? null;
  } catch (error) {
    if (error instanceof PlayError) return null;
    throw error;
  }
}

/** Whether a sampled claim holds or fails all across the intervals. Null if it is undecided. */
export function settle(
  question: Measured,
  estimates: readonly Estimate[],
  node: Syntax = question.syntax,
): boolean | null {
  if (node.kind === 'unary' && node.operator === 'not') {
    const inner = settle(question, estimates, node.operand);
    return inner === null ? null : !inner;
  }
  if (node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or')) {
    const sides = [node.left, node.right].map((side) => settle(question, estimates, side));
    const decisive = node.operator === 'or';
    return sides.includes(decisive) ? decisive : sides.includes(null) ? null : !decisive;
  }
  const truths = valuesAcross(question, node, estimates);
  if (truths === null || new Set(truths).size > 1) return null;
  if (node.kind === 'binary' && isComparison(node.operator)) {
    // Two sides may differ at every corner, and still be equal somewhere between.
    const [lefts, rights] = [node.left, node.right].map((side) => valuesAcross(question, side, estimates) ?? []);
    const signs = lefts?.map((left, at) => Math.sign(compare(toExact(left), toExact(rights?.[at] ?? null)))) ?? [];
    if (signs.includes(1) && signs.includes(-1)) return null;
  }
  return truths[0] === true;
}
