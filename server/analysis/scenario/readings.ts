/** What a question comes to in one position. */
import Fraction from 'fraction.js';
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import { isList, type State, type Value } from '../../engine/index.ts';

export interface Reading {
  /** What a `show` gives, what each `odds` or `mean` is asked of, or the two sides of a comparison that failed. */
  readonly values: readonly Value[];
  /** Which part of an `expect`, split at `and`, is the first to fail, or -1. */
  readonly failed: number;
}

const HOLDS: Reading = { values: [], failed: -1 };

export function read({ kind, question }: QuestionLine, state: State): Reading {
  if (question.kind === 'measured') return { values: question.measures.map(({ of }) => of(state)), failed: -1 };
  if (kind === 'show') return { values: [question.ask(state)], failed: -1 };
  const failed = question.conjuncts.findIndex(({ ask }) => ask(state) !== true);
  if (failed < 0) return HOLDS;
  const comparison = question.conjuncts[failed]?.comparison;
  return { values: comparison ? [comparison.left.ask(state), comparison.right.ask(state)] : [], failed };
}

/** Equal for values that a reader cannot tell apart, such as two legions of one owner in one place. */
function likeness(value: Value): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isList(value)) return value.map(likeness);
  if (value instanceof Fraction) return value.toFraction();
  switch (value.type) {
    case 'piece':
      return [value.kind, value.owner, value.place.index, value.def?.key, value.dice];
    case 'card':
      return likeness(value.def);
    case 'die':
      return value.face;
    case 'player':
      return [value.type, value.seat];
    case 'place':
      return [value.type, value.index];
    case 'circle':
      return [value.type, value.depth];
    default:
      return [value.type, value.key];
  }
}

export function keyOf({ values, failed }: Reading): string {
  return JSON.stringify([failed, likeness(values)]);
}
