/** All that a question can come to, while each of its measures is only known to lie in a range. */
import type { Expression as Syntax, ExpressionOf } from '../../../grammar/syntax/index.ts';
import { COMPARISONS, isComparison, type Comparison } from '../../compiler/expressions/comparisons.ts';
import { ARITHMETIC } from '../../compiler/expressions/operators.ts';
import { StatelessScope } from '../../compiler/expressions/term.ts';
import { add, compare, divide, isNumber, multiply, negate, subtract } from '../../compiler/words/numbers.ts';
import { asDivisor, atCorners, atEndsAndZero, isPoint, spanning, type Between } from '../../compiler/words/ranges.ts';
import { itemsOf } from '../../compiler/words/readers.ts';
import { PlayError, sameValue, type Value } from '../../engine/index.ts';
import type { Measured } from './measures.ts';

export type Enclosure =
  | { readonly is: 'fixed'; readonly value: Value }
  | ({ readonly is: 'between' } & Between)
  | { readonly is: 'list'; readonly items: readonly Enclosure[] }
  | { readonly is: 'unknown' };

/** What is known of a measure. Those with one name are one number. A null range is unbounded. */
export interface Known {
  readonly name: string;
  readonly range: Between | null;
}

type Ranges = readonly (Between | null)[];

const UNKNOWN: Enclosure = { is: 'unknown' };

/** Into how many cells the ranges of measures that stand more than once are cut, in all. */
const MOST_CELLS: number = 256;

function fixed(value: Value): Enclosure {
  return { is: 'fixed', value };
}

function between(range: Between | null | undefined): Enclosure {
  if (!range) return UNKNOWN;
  return isPoint(range) ? fixed(range.low) : { is: 'between', low: range.low, high: range.high };
}

export function rangeOf(enclosure: Enclosure): Between | null {
  if (enclosure.is === 'between') return enclosure;
  return enclosure.is === 'fixed' && isNumber(enclosure.value) ? spanning(enclosure.value) : null;
}

/** Null if it may be true, and may be false. */
export function truthOf(enclosure: Enclosure): boolean | null {
  return enclosure.is === 'fixed' ? enclosure.value === true : null;
}

function itemsIn(enclosure: Enclosure): readonly Enclosure[] {
  if (enclosure.is === 'fixed') return itemsOf(enclosure.value).map(fixed);
  return enclosure.is === 'list' ? enclosure.items : [enclosure];
}

function either(one: Enclosure, other: Enclosure): Enclosure {
  if (one.is === 'fixed' && other.is === 'fixed' && sameValue(one.value, other.value)) return one;
  const [first, second] = [rangeOf(one), rangeOf(other)];
  return between(first && second && spanning(first.low, first.high, second.low, second.high));
}

function compared(operator: Comparison, left: Enclosure, right: Enclosure): Enclosure {
  const [one, other] = [rangeOf(left), rangeOf(right)];
  if (one === null || other === null) return UNKNOWN;
  const [least, most] = [compare(one.low, other.high), compare(one.high, other.low)];
  const signs = [least, most, ...(least < 0 && most > 0 ? [0] : [])];
  return signs.map(COMPARISONS[operator]).map(fixed).reduce(either);
}

/** `or` if true is decisive, and `and` if false is. */
function joined(decisive: boolean, parts: readonly Enclosure[]): Enclosure {
  const truths = parts.map(truthOf);
  return truths.includes(decisive) ? fixed(decisive) : truths.includes(null) ? UNKNOWN : fixed(!decisive);
}

function negated(enclosure: Enclosure): Enclosure {
  const truth = truthOf(enclosure);
  return truth === null ? UNKNOWN : fixed(!truth);
}

function operated({ operator }: ExpressionOf<'binary'>, left: Enclosure, right: Enclosure): Enclosure {
  if (operator === 'and' || operator === 'or') return joined(operator === 'or', [left, right]);
  if (isComparison(operator)) return compared(operator, left, right);
  if (operator === 'in' || operator === 'not in') {
    const matches = itemsIn(right).map((item) => compared('==', left, item));
    return operator === 'in' ? joined(true, matches) : negated(joined(true, matches));
  }
  const [one, other] = [rangeOf(left), operator === '/' ? asDivisor(rangeOf(right)) : rangeOf(right)];
  return between(one && other && atCorners(ARITHMETIC[operator], one, other));
}

/** Works a question out over one range for each measure. It throws a PlayError where some values may give one. */
class Cell {
  readonly #point: Value[];

  constructor(
    readonly question: Measured,
    readonly ranges: Ranges,
  ) {
    this.#point = ranges.map((range) => range?.low ?? 0);
  }

  enclose(node: Syntax): Enclosure {
    const within = this.question.measures.flatMap(({ span }, at) =>
      span.start >= node.start && span.end <= node.end ? [{ span, at }] : [],
    );
    if (within.length === 0) return this.#asAtAnyPoint(node);
    const itself = within.find(({ span }) => span.start === node.start && span.end === node.end);
    if (itself) return between(this.ranges[itself.at]);
    switch (node.kind) {
      case 'conditional': {
        const truth = truthOf(this.enclose(node.condition));
        if (truth !== null) return this.enclose(truth ? node.whenTrue : node.whenFalse);
        return either(this.enclose(node.whenTrue), this.enclose(node.whenFalse));
      }
      case 'binary': {
        const left = this.enclose(node.left);
        if (truthOf(left) === (node.operator === 'or') && ['and', 'or'].includes(node.operator)) return left;
        const right = this.enclose(node.right);
        return this.#unlessFixed(node, [left, right], () => operated(node, left, right));
      }
      case 'unary': {
        const inner = this.enclose(node.operand);
        const range = rangeOf(inner);
        return this.#unlessFixed(node, [inner], () => between(range && atEndsAndZero(negate, range)));
      }
      case 'list': {
        const items = node.items.map((item) => this.enclose(item));
        return this.#unlessFixed(node, items, () => ({ is: 'list', items: items.flatMap(itemsIn) }));
      }
      case 'call': {
        const { meaning } = this.question.meanings.terms.get(node) ?? {};
        const across = meaning?.is === 'function' ? meaning.word.across : undefined;
        const args = node.args.map((each) => this.enclose(each));
        return this.#unlessFixed(node, args, () => between(across?.(args.flatMap(itemsIn).map(rangeOf))));
      }
      case 'member':
        return this.#unlessFixed(node, [this.enclose(node.object)], () => UNKNOWN);
      default:
        return UNKNOWN;
    }
  }

  /** What has only fixed parts is the same all over the cell, and its compiled meaning tells what. */
  #unlessFixed(node: Syntax, parts: readonly Enclosure[], otherwise: () => Enclosure): Enclosure {
    return parts.every(({ is }) => is === 'fixed') ? this.#asAtAnyPoint(node) : otherwise();
  }

  #asAtAnyPoint(node: Syntax): Enclosure {
    const term = this.question.meanings.terms.get(node);
    return term ? fixed(term.run(new StatelessScope([...this.#point]))) : UNKNOWN;
  }
}

function slices({ low, high }: Between, count: number): Between[] {
  const cut = (at: number): Between['low'] => add(low, multiply(subtract(high, low), divide(at, count)));
  return Array.from({ length: count }, (_, at) => ({ low: cut(at), high: cut(at + 1) }));
}

/** Ranges forget that a measure which stands twice is one number. Narrow cells that cover them all lose little by that. */
function cellsOf(known: readonly Known[]): Ranges[] {
  const repeats = known.filter(({ name }, at) => known.findIndex((each) => each.name === name) < at);
  const repeated = new Map(repeats.map(({ name, range }) => [name, range]));
  const count = Math.floor(MOST_CELLS ** (1 / Math.max(1, repeated.size)));
  let cells: Ranges[] = [known.map(({ range }) => range)];
  for (const [name, range] of repeated) {
    if (range === null) continue;
    cells = slices(range, count).flatMap((slice) =>
      cells.map((cell) => cell.map((each, at) => (known[at]?.name === name ? slice : each))),
    );
  }
  return cells;
}

/** It holds every value that a part of the question can take. Where that may be an error, nothing is known. */
export function enclose(question: Measured, node: Syntax, known: readonly Known[]): Enclosure {
  try {
    return cellsOf(known)
      .map((ranges) => new Cell(question, ranges).enclose(node))
      .reduce(either);
  } catch (error) {
    if (error instanceof PlayError) return UNKNOWN;
    throw error;
  }
}
