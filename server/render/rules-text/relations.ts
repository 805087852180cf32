/** A truth taken apart into two sides and a relation, and the words for that relation. */
import type { BinaryOperator, Expression } from '../../../grammar/syntax/index.ts';
import { plural, singular, words } from '../../text/english.ts';
import type { Discourse } from './discourse.ts';
import { many } from './phrase.ts';

export type Relation = Exclude<BinaryOperator, '+' | '-' | '*' | '/' | 'and' | 'or'>;

/** A truth with its `not`s worked in. With no right side, `==` says that the left holds and `!=` that it does not. */
export interface Test {
  readonly left: Expression;
  readonly operator: Relation;
  readonly right: Expression | null;
}

const RELATIONS: Record<Relation, { opposite: Relation; mirror: Relation | null; english: string }> = {
  '==': { opposite: '!=', mirror: '==', english: '' },
  '!=': { opposite: '==', mirror: '!=', english: 'not' },
  '<': { opposite: '>=', mirror: '>', english: 'less than' },
  '<=': { opposite: '>', mirror: '>=', english: 'at most' },
  '>': { opposite: '<=', mirror: '<', english: 'more than' },
  '>=': { opposite: '<', mirror: '<=', english: 'at least' },
  in: { opposite: 'not in', mirror: null, english: 'among' },
  'not in': { opposite: 'in', mirror: null, english: 'not among' },
};

function isRelation(operator: string): operator is Relation {
  return operator in RELATIONS;
}

/** Puts on the left what the test is about: the topic if there is one, and never a plain number. */
export function testOf(
  story: Discourse,
  written: Expression,
  isTopic?: (node: Expression) => boolean,
  negated: boolean = false,
): Test {
  const node = story.resolve(written);
  if (node.kind === 'unary' && node.operator === 'not') return testOf(story, node.operand, isTopic, !negated);
  if (node.kind !== 'binary' || !isRelation(node.operator))
    return { left: node, operator: negated ? '!=' : '==', right: null };
  const operator = negated ? RELATIONS[node.operator].opposite : node.operator;
  const [left, right] = [story.resolve(node.left), story.resolve(node.right)];
  const weight = (side: Expression): number => {
    if (isTopic?.(side) || (side.kind === 'member' && isTopic?.(side.object))) return 3;
    return story.termOf(side)?.constant || story.isYou(side) ? 0 : side.kind === 'dice' ? 2 : 1;
  };
  const { mirror } = RELATIONS[operator];
  return mirror !== null && weight(right) > weight(left)
    ? { left: right, operator: mirror, right: left }
    : { left, operator, right };
}

/** "at least 2", "more than your souls". */
export function bound(story: Discourse, operator: Relation, right: Expression): string {
  const isGroup = operator.endsWith('in') && story.typeOf(right) === 'player' && story.isList(right);
  const group = isGroup ? story.phraseOf(right) : null;
  return words(RELATIONS[operator].english, group && !group.whole ? `the ${many(group)}` : story.noun(right));
}

type Naming = string | ((isMany: boolean) => string);

export function meansNone(operator: Relation, amount: number): boolean {
  return (operator === '<' && amount === 1) || (amount === 0 && (operator === '==' || operator === '<='));
}

/** "no souls", "at least 2 legions". `some` is how to say one or more. */
export function howMany(operator: Relation, amount: number, noun: Naming, some?: () => string): string {
  const name = typeof noun === 'string' ? (isMany: boolean): string => (isMany ? plural(noun) : singular(noun)) : noun;
  if (operator === '>') return howMany('>=', amount + 1, name, some);
  if (operator === '!=' && amount === 0) return howMany('>=', 1, name, some);
  if (meansNone(operator, amount)) return `no ${name(true)}`;
  if (operator === '>=' && amount === 1 && some) return some();
  const english =
    { '==': 'exactly', '!=': 'other than', '<': 'fewer than' }[operator as string] ?? RELATIONS[operator].english;
  return `${english} ${amount} ${name(amount !== 1)}`;
}

/** The results of a roll that pass: "5 or 6", "8 or more". */
export function faces(
  operator: Relation,
  amount: number,
  least: number,
  most: number,
  [less, more]: readonly [string, string] = ['less', 'more'],
): string {
  if (operator === '==') return `${amount}`;
  if (operator === '!=') return `anything but ${amount}`;
  const rising = operator === '>' || operator === '>=';
  const edge = amount + (operator === '>' ? 1 : operator === '<' ? -1 : 0);
  const [from, to] = rising ? [edge, most] : [least, edge];
  if (from === to) return `${from}`;
  return to === from + 1 ? `${from} or ${to}` : `${edge} or ${rising ? more : less}`;
}

/** A test of how many items a list has, against a plain number. */
export function countOf(
  story: Discourse,
  { left, operator, right }: Test,
): { list: Expression; operator: Relation; amount: number } | null {
  const list = left.kind === 'call' ? left.args[0] : undefined;
  if (left.kind !== 'call' || list === undefined) return null;
  if (left.callee.word === 'any' && right === null)
    return { list, operator: operator === '==' ? '>' : '==', amount: 0 };
  const amount = right && story.numberOf(right);
  return left.callee.word === 'count' && amount !== null ? { list, operator, amount } : null;
}
