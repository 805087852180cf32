/** Comparisons and `in`, with the warning for a test that dice cannot change. */
import type { ExpressionOf } from '../../../grammar/syntax/index.ts';
import { isA, sameValue, type Expression, type Value } from '../../engine/index.ts';
import { compare, toExact } from '../words/numbers.ts';
import { freshest, holds, isNone, itemsOf, liesIn } from '../words/readers.ts';
import { aType, commonType, fits, isKindOf, isListType, itemType, listOf } from '../words/types.ts';
import { termOf } from './compile.ts';
import { noteComparison } from './curiosity.ts';
import { reportForegone, rollForClass } from './dice.ts';
import type { Environment } from './environment.ts';
import { reportMismatch } from './mismatch.ts';
import { UNKNOWN, type Draft, type Range, type Term } from './term.ts';
import { readInOrder } from './order.ts';

type Binary = ExpressionOf<'binary'>;

/** Each takes the sign of left minus right. */
export const COMPARISONS = {
  '==': (sign: number): boolean => sign === 0,
  '!=': (sign: number): boolean => sign !== 0,
  '<': (sign: number): boolean => sign < 0,
  '<=': (sign: number): boolean => sign <= 0,
  '>': (sign: number): boolean => sign > 0,
  '>=': (sign: number): boolean => sign >= 0,
};

export type Comparison = keyof typeof COMPARISONS;

export function isComparison(operator: string): operator is Comparison {
  return operator in COMPARISONS;
}

function isBareKind(node: Binary['right']): boolean {
  return node.kind === 'name' || (node.kind === 'selection' && !(node.side ?? node.of ?? node.at ?? node.where));
}

function describe({ min, max }: Range): string {
  if (max === Infinity) return `is never below ${min}`;
  if (min === -Infinity) return `is never above ${max}`;
  return min === max ? `is always ${min}` : `is always from ${min} to ${max}`;
}

function warnIfForegone(
  env: Environment,
  node: Binary,
  passes: (sign: number) => boolean,
  left: Term,
  right: Term,
): void {
  const [one, other] = [left.range, right.range];
  if (one === undefined || other === undefined || !(left.rolled || right.rolled)) return;
  const signs = [
    one.min < other.max && -1,
    one.min <= other.max && other.min <= one.max && 0,
    one.max > other.min && 1,
  ];
  const results = new Set(signs.filter((sign) => sign !== false).map(passes));
  if (results.size !== 1) return;
  const [rolled, range] = left.rolled ? [node.left, one] : [node.right, other];
  reportForegone(
    env,
    node,
    results.has(true),
    `\`${env.compilation.context.source.textOf(rolled)}\` ${describe(range)}.`,
  );
}

function compareNumbers(passes: (sign: number) => boolean, left: Term, right: Term): Expression {
  const [die, other, turn] = left.sides === undefined ? [right, left, -1] : [left, right, 1];
  const { sides } = die;
  if (sides !== undefined && !other.chance) {
    return (scope) => {
      const goal = toExact(other.run(scope));
      return rollForClass(scope, sides, (face) => Number(passes(turn * compare(face, goal)))) === 1;
    };
  }
  const [one, another] = [left.run, right.run];
  return (scope) => passes(compare(toExact(one(scope)), toExact(another(scope))));
}

function compareThings(env: Environment, node: Binary, left: Term, right: Term): Expression<boolean> | null {
  const [one, other] = [left.run, right.run];
  if (left.type === 'none' || right.type === 'none') {
    const { type } = left.type === 'none' ? right : left;
    if (!isListType(type)) return (scope) => isNone(one(scope)) === isNone(other(scope));
  }
  // `x == legion` asks for the kind of a thing, even of a piece that has gone.
  const { meaning } = right;
  if (isBareKind(node.right) && meaning?.is === 'kind' && fits(meaning.kind.type, left.type)) {
    return (scope) => meaning.kind.matches(one(scope));
  }
  if (commonType(left.type, right.type) !== null) return (scope) => sameValue(one(scope), other(scope));
  const listed = isListType(left.type) !== isListType(right.type);
  env.compilation.context.report('wrong-type', node, {
    title: `This compares ${aType(left.type)} with ${aType(right.type)}, and they are never the same`,
    hint: listed
      ? 'ask about a list with `in`, `count(…)` or `any(…)`.'
      : 'compare like with like, such as `x.owner == you` or `x.place == spot`.',
  });
  return null;
}

export function compileComparison(env: Environment, node: Binary, operator: Comparison): Draft {
  // A bare word such as `Virgin` takes its meaning from the other side.
  const early = node.left.kind === 'name' && node.right.kind !== 'name' ? termOf(env, node.right) : null;
  const left = termOf(env, node.left, { type: early?.type });
  const right = early ?? termOf(env, node.right, { type: left.type });
  const passes = COMPARISONS[operator];
  if (fits(left.type, 'number') && fits(right.type, 'number')) {
    warnIfForegone(env, node, passes, left, right);
    noteComparison(env, node.left, [node.right]);
    noteComparison(env, node.right, [node.left]);
    return { type: 'truth', run: compareNumbers(passes, left, right) };
  }
  if (operator !== '==' && operator !== '!=') {
    const [wrong, term] = fits(left.type, 'number') ? [node.right, right] : [node.left, left];
    return reportMismatch(env, wrong, term.type, 'number', `\`${operator}\``);
  }
  const same = compareThings(env, node, left, right);
  if (isListType(left.type) && isListType(right.type)) for (const list of [left, right]) readInOrder(env, list);
  if (same === null) return UNKNOWN;
  return { type: 'truth', run: operator === '==' ? same : (scope): boolean => !same(scope) };
}

function membership(env: Environment, node: Binary, left: Term, right: Term): Expression<boolean> | null {
  const [item, among] = [itemType(left.type), itemType(right.type)];
  const single = !isListType(left.type);
  if (single && isKindOf(among, 'area') && (fits(item, 'area') || fits(item, 'piece'))) {
    return (scope) => {
      const named = left.run(scope);
      const value = isA('piece', named) ? freshest(scope.state, named) : named;
      const [place, area] = [isA('piece', value) ? value.place : value, right.run(scope)];
      return isA('place', place) ? liesIn(place, area) : holds(itemsOf(area), place);
    };
  }
  if (!isListType(right.type) && right.type !== 'unknown') {
    reportMismatch(env, node.right, right.type, listOf('unknown'), '`in`');
    return null;
  }
  if (!single || commonType(item, among) === null) {
    reportMismatch(env, node.left, left.type, among, `\`${node.operator}\``);
    return null;
  }
  const read = item === 'die' ? toExact : (value: Value): Value => value;
  return (scope) => {
    const value = read(left.run(scope));
    return holds(itemsOf(right.run(scope)), value);
  };
}

export function compileMembership(env: Environment, node: Binary): Draft {
  const early = node.right.kind === 'list' ? termOf(env, node.left) : null;
  const right = termOf(env, node.right, {
    type: listOf(early === null ? 'unknown' : itemType(early.type)),
    anyOrder: true,
  });
  const left = early ?? termOf(env, node.left, { type: itemType(right.type) });
  if (node.right.kind === 'list') noteComparison(env, node.left, node.right.items);
  const isIn = membership(env, node, left, right);
  if (isIn === null) return UNKNOWN;
  return { type: 'truth', run: node.operator === 'in' ? isIn : (scope): boolean => !isIn(scope) };
}
