/** Arithmetic, logic, and the joining of lists. */
import type { ExpressionOf } from '../../../grammar/syntax/index.ts';
import type { Expression } from '../../engine/index.ts';
import { add, divide, multiply, negate, subtract, toExact, type Exact } from '../words/numbers.ts';
import { holds, itemsOf } from '../words/readers.ts';
import { commonType, fits, isListType, itemType, listOf } from '../words/types.ts';
import { compileComparison, compileMembership } from './comparisons.ts';
import { termOf, typed } from './compile.ts';
import type { Environment } from './environment.ts';
import { reportMismatch } from './mismatch.ts';
import { UNKNOWN, type Draft, type Range, type Term } from './term.ts';

type Binary = ExpressionOf<'binary'>;

export const ARITHMETIC: Record<'+' | '-' | '*' | '/', (left: Exact, right: Exact) => Exact> = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
};

function rangeOf(
  operator: keyof typeof ARITHMETIC,
  left: Range | undefined,
  right: Range | undefined,
): Range | undefined {
  // Bounds are doubles, so a quotient's could be a hair off, and warn of a test that can pass.
  if (left === undefined || right === undefined || operator === '/') return undefined;
  if (operator === '+') return { min: left.min + right.min, max: left.max + right.max };
  if (operator === '-') return { min: left.min - right.max, max: left.max - right.min };
  const corners = [left.min, left.max].flatMap((one) => [one * right.min || 0, one * right.max || 0]);
  return { min: Math.min(...corners), max: Math.max(...corners) };
}

/** `+` adds what is not in the list yet, and `-` takes things out. */
function compileListChange(env: Environment, node: Binary, left: Term): Draft {
  const item = itemType(left.type);
  const right = termOf(env, node.right, { type: item });
  const common = commonType(item, itemType(right.type));
  if (common === null) return reportMismatch(env, node.right, right.type, item, `\`${node.operator}\``);
  const run: Expression = (scope) => {
    const [these, those] = [itemsOf(left.run(scope)), itemsOf(right.run(scope))];
    if (node.operator === '-') return these.filter((each) => !holds(those, each));
    return [...these, ...those.filter((each) => !holds(these, each))];
  };
  return { type: listOf(node.operator === '-' ? item : itemType(common)), run };
}

function compileArithmetic(env: Environment, node: Binary, operator: keyof typeof ARITHMETIC): Draft {
  const role = `\`${operator}\``;
  const left = termOf(env, node.left, { type: 'number' });
  const joins = operator === '+' || operator === '-';
  if (joins && isListType(left.type) && left.type.list !== 'number') return compileListChange(env, node, left);
  if (left.type === 'unknown' || !fits(left.type, 'number')) {
    termOf(env, node.right);
    return left.type === 'unknown' ? UNKNOWN : reportMismatch(env, node.left, left.type, 'number', role);
  }
  const right = typed(env, node.right, 'number', role);
  if (operator === '/' && right.constant?.value === 0) {
    env.compilation.context.report('division-by-zero', node, {
      title: 'This always divides by zero',
      explanation: 'Play stops with an error when it gets here.',
      hint: 'divide by another number.',
    });
  }
  const [work, one, other] = [ARITHMETIC[operator], left.run, right.run];
  const run: Expression = (scope) => work(toExact(one(scope)), toExact(other(scope)));
  return {
    type: 'number',
    run,
    range: rangeOf(operator, left.range, right.range),
    rolled: left.rolled || right.rolled,
  };
}

export function compileUnary(env: Environment, node: ExpressionOf<'unary'>): Draft {
  const { run, range, rolled } = typed(
    env,
    node.operand,
    node.operator === '-' ? 'number' : 'truth',
    `\`${node.operator}\``,
  );
  if (node.operator === 'not') return { type: 'truth', run: (scope) => run(scope) !== true };
  return {
    type: 'number',
    run: (scope) => negate(toExact(run(scope))),
    range: rangeOf('-', { min: 0, max: 0 }, range),
    rolled,
  };
}

export function compileBinary(env: Environment, node: Binary): Draft {
  const { operator } = node;
  switch (operator) {
    case '+':
    case '-':
    case '*':
    case '/':
      return compileArithmetic(env, node, operator);
    case 'and':
    case 'or': {
      const left = typed(env, node.left, 'truth', `\`${operator}\``).run;
      const right = typed(env, node.right, 'truth', `\`${operator}\``).run;
      if (operator === 'and') return { type: 'truth', run: (scope) => left(scope) === true && right(scope) === true };
      return { type: 'truth', run: (scope) => left(scope) === true || right(scope) === true };
    }
    case 'in':
    case 'not in':
      return compileMembership(env, node);
    default:
      return compileComparison(env, node, operator);
  }
}
