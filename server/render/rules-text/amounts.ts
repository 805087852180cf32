/** Numbers in words: "3 souls", "1 soul for each legion there", "half their souls". */
import type { Expression, ExpressionOf, Quantity } from '../../../grammar/syntax/index.ts';
import { findWord } from '../../compiler/expressions/require-word.ts';
import { RESOURCE_WORDS } from '../../compiler/words/choices.ts';
import { states } from '../../compiler/words/speaker.ts';
import type { Discourse } from './discourse.ts';
import { counterName, ordinal, plural, withArticle } from '../../text/english.ts';
import { each, isJustTold, phraseOf } from './lists.ts';
import { noun, propertyOf, subject } from './nouns.ts';

const PARTS: Readonly<Record<number, string>> = { 2: 'half', 3: 'a third of', 4: 'a quarter of' };
const OPERATORS: Readonly<Record<string, string>> = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };
/** These read better as "a card" than as "1 card". */
const SPELT_OUT = /(card|die|hellhound)$/;

export function diceName({ count, sides }: ExpressionOf<'dice'>): string {
  const die = sides === 6 ? 'die' : `${sides}-sided die`;
  return count === 1 ? withArticle(die) : `${count} ${plural(die)}`;
}

/** The roll is ordered first, and the sentence then speaks of its result. */
export function rolled(story: Discourse, node: ExpressionOf<'dice'>): string {
  story.focus = null;
  const earlier = story.preludes.push(`roll ${diceName(node)}`) - 1;
  return earlier === 0 ? 'the roll' : `the ${ordinal(earlier)} roll`;
}

export function arithmetic(story: Discourse, node: ExpressionOf<'binary' | 'unary'>): string {
  const known = story.numberOf(node);
  if (known !== null) return `${known}`.replace('-', '−');
  if (node.kind === 'unary') return `minus ${noun(story, node.operand)}`;
  const { left, operator, right } = node;
  if (!(operator in OPERATORS)) return 'something';
  const isSum = (side: Expression): boolean => {
    const inner = story.resolve(side);
    return (
      inner.kind === 'binary' && (inner.operator === '+' || inner.operator === '-') && story.numberOf(inner) === null
    );
  };
  const operand = (side: Expression, grouped: boolean): string =>
    `${grouped && isSum(side) ? 'the result of ' : ''}${noun(story, side)}`;
  const part = operator === '/' ? PARTS[story.numberOf(right) ?? 0] : undefined;
  if (part !== undefined) return `${part} ${operand(left, true)}`;
  const doubled = operator === '*' ? [left, right].findIndex((side) => story.numberOf(side) === 2) : -1;
  if (doubled >= 0) return `twice ${operand(doubled === 0 ? right : left, true)}`;
  const tight = operator === '*' || operator === '/';
  return `${operand(left, tight)}${tight && isSum(left) ? ',' : ''} ${OPERATORS[operator]} ${operand(right, operator !== '+')}`;
}

/** An amount that is so many for each item of a list. */
export function perItem(story: Discourse, written: Expression): { times: number; each: () => string } | null {
  const node = story.resolve(written);
  if (node.kind === 'unary' || (node.kind === 'binary' && node.operator === '*')) {
    const [factor, other] =
      node.kind === 'unary'
        ? [-1, node.operand]
        : story.numberOf(node.left) === null
          ? [story.numberOf(node.right), node.left]
          : [story.numberOf(node.left), node.right];
    const inner = perItem(story, other);
    return inner && factor !== null ? { ...inner, times: inner.times * factor } : null;
  }
  const list = node.kind === 'call' && node.callee.word === 'count' ? node.args[0] : undefined;
  return list ? { times: 1, each: () => `for ${eachOf(story, list)}` } : null;
}

/** As `perItem`, and also for each of something that is had in numbers, or for every so many of them. */
export function perUnit(story: Discourse, written: Expression): ReturnType<typeof perItem> {
  const node = story.resolve(written);
  if (node.kind === 'unary') {
    const inner = perUnit(story, node.operand);
    return inner && { ...inner, times: -inner.times };
  }
  const step = node.kind === 'binary' && node.operator === '/' ? story.numberOf(node.right) : null;
  const counts = step !== null && node.kind === 'binary' ? node.left : node;
  const read = propertyOf(story, counts);
  if (read?.english[0] !== 'counted') return perItem(story, node);
  const units = step === null ? `each ${read.english[1]}` : `every ${step} ${plural(read.english[1])}`;
  return { times: 1, each: () => `for ${units} ${states(subject(story, read.object), 'have')}` };
}

export function eachOf(story: Discourse, list: Expression): string {
  return isJustTold(story, list)
    ? 'each of them'
    : each(phraseOf(story, list)).replace(/^each of the dice/, 'each die');
}

function roundsDown(story: Discourse, written: Expression): boolean {
  const node = story.resolve(written);
  return (
    node.kind === 'binary' && (node.operator === '/' || roundsDown(story, node.left) || roundsDown(story, node.right))
  );
}

function exactly(amount: number, name: string): string {
  if (amount === 1 && SPELT_OUT.test(name)) return withArticle(name);
  return `${amount} ${amount === 1 ? name : plural(name)}`;
}

/** Whether an amount is all, or a part, of the very things that are counted. */
function isShareOf(story: Discourse, written: Expression, name: string): boolean {
  const node = story.resolve(written);
  if (node.kind === 'call' && node.callee.word.startsWith('round_'))
    return node.args.some((argument) => isShareOf(story, argument, name));
  return (
    node.kind === 'binary' &&
    node.operator === '/' &&
    (story.numberOf(node.right) ?? 0) in PARTS &&
    propertyOf(story, node.left)?.english[1] === name
  );
}

/** `min(AMOUNT, 5)` and `max(0, AMOUNT)`. */
function boundOf(story: Discourse, node: Expression): { word: string; amount: Expression; limit: number } | null {
  if (node.kind !== 'call' || !/^(min|max)$/.test(node.callee.word) || node.args.length !== 2) return null;
  const [amount] = node.args.filter((argument) => story.numberOf(argument) === null && !story.isList(argument));
  const [limit] = node.args.flatMap((argument) => story.numberOf(argument) ?? []);
  return amount && limit !== undefined ? { word: node.callee.word, amount, limit } : null;
}

export function counted(story: Discourse, written: Expression | undefined, name: string): string {
  if (written === undefined) return withArticle(name);
  const node = story.resolve(written);
  const fixed = story.termOf(node)?.constant ? story.termOf(node)?.range : undefined;
  if (fixed !== undefined) return exactly(Math.max(0, Math.floor(fixed.min)), name);
  const bounded = boundOf(story, node);
  if (bounded?.word === 'max' && bounded.limit === 0) return counted(story, bounded.amount, name);
  if (bounded !== null)
    return `${counted(story, bounded.amount, name)}, but ${bounded.word === 'min' ? 'at most' : 'at least'} ${bounded.limit}`;
  const rate = perItem(story, node);
  if (rate !== null && rate.times > 0) return `${exactly(rate.times, name)} ${rate.each()}`;
  const local = story.localOf(node);
  if (node.kind === 'dice' && story.preludes.length === 0) return rolled(story, node) && `that many ${plural(name)}`;
  if (local?.type === 'number' && story.isOnlyNumber(local)) return `that many ${plural(name)}`;
  const rounding = roundsDown(story, node) ? ', rounded down' : '';
  if (isShareOf(story, node, name)) return `${noun(story, node)}${rounding}`;
  const amount = noun(story, node);
  return /^(your|their|its|his) /.test(amount) && propertyOf(story, node)?.english[1] === name
    ? `all ${amount}`
    : `${plural(name)} equal to ${amount}${rounding}`;
}

export function quantity(story: Discourse, { amount, unit }: Quantity): string {
  if (unit.word === 'extra_pay') return `${counted(story, amount, 'soul')} of extra pay`;
  return counted(story, amount, findWord(unit, RESOURCE_WORDS)?.english ?? counterName(unit.text));
}
