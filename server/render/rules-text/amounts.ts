/** Numbers in words: "3 souls", "1 soul for each legion there", "half their souls". */
import type { Expression, ExpressionOf, Quantity } from '../../../grammar/syntax/index.ts';
import { order, says } from '../../text/clauses.ts';
import { ordinal, plural, withArticle, words } from '../../text/english.ts';
import { amountText, led, type Amount, type Words } from '../../text/phrases.ts';
import { countedIn } from './code.ts';
import { isPossessive, type Discourse } from './discourse.ts';
import { AMONG_THE_DICE, each, textOf, toldOf } from './phrase.ts';
import { isJustTold, subject } from './references.ts';

const PARTS: Readonly<Record<number, string>> = { 2: 'half', 3: 'a third of', 4: 'a quarter of' };
const OPERATORS: Readonly<Record<string, string>> = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };
/** These read better as "a card" than as "1 card". */
const SPELT_OUT = /(card|die|hellhound)$/;

export function diceName({ count, sides }: ExpressionOf<'dice'>): string {
  const die = sides === 6 ? 'die' : `${sides}-sided die`;
  return count === 1 ? withArticle(die) : `${count} ${plural(die)}`;
}

/** The roll is ordered first, and the sentence then speaks of its result. */
export function rolled(story: Discourse, node: ExpressionOf<'dice'>): Words {
  story.focus = null;
  story.overshadowNumbers();
  const earlier = story.preludes.push(order('roll', diceName(node))) - 1;
  return led('the', earlier === 0 && !story.rollsSeveral ? 'roll' : `${ordinal(earlier)} roll`);
}

export function arithmetic(story: Discourse, node: ExpressionOf<'binary' | 'unary'>): string {
  const known = story.numberOf(node);
  if (known !== null) return `${known}`.replace('-', '−');
  if (node.kind === 'unary') return `minus ${story.noun(node.operand)}`;
  const { left, operator, right } = node;
  if (!(operator in OPERATORS)) return 'something';
  const isSum = (side: Expression): boolean => {
    const inner = story.resolve(side);
    return (
      inner.kind === 'binary' && (inner.operator === '+' || inner.operator === '-') && story.numberOf(inner) === null
    );
  };
  const operand = (side: Expression, grouped: boolean): string =>
    `${grouped && isSum(side) ? 'the result of ' : ''}${story.noun(side)}`;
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
  const list = countedIn(node);
  return list ? { times: 1, each: () => `for ${eachOf(story, list).text}` } : null;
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
  const read = story.propertyOf(counts);
  if (read?.english[0] !== 'counted') return perItem(story, node);
  const units = step === null ? `each ${read.english[1]}` : `every ${step} ${plural(read.english[1])}`;
  return { times: 1, each: () => `for ${units} ${says(subject(story, read.object), 'have')}` };
}

export function eachOf(story: Discourse, list: Expression): Words {
  if (isJustTold(story, list)) return led('each', 'of them');
  const phrase = story.phraseOf(list);
  if (phrase.noun !== 'die' || phrase.yours) return each(phrase);
  const { head, tails } = toldOf(phrase, false);
  return led(
    'each',
    textOf(
      head,
      tails.filter((tail) => tail !== AMONG_THE_DICE),
    ),
  );
}

function roundsDown(story: Discourse, written: Expression): boolean {
  const node = story.resolve(written);
  return (
    node.kind === 'binary' && (node.operator === '/' || roundsDown(story, node.left) || roundsDown(story, node.right))
  );
}

function exactly(amount: number, unit: string, rest: string = ''): Amount {
  return { count: amount === 1 && SPELT_OUT.test(unit) ? 'a' : amount, unit, rest };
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
    story.propertyOf(node.left)?.english[1] === name
  );
}

/** `min(AMOUNT, 5)` and `max(0, AMOUNT)`. */
function boundOf(story: Discourse, node: Expression): { word: string; amount: Expression; limit: number } | null {
  if (node.kind !== 'call' || !/^(min|max)$/.test(node.callee.word) || node.args.length !== 2) return null;
  const [amount] = node.args.filter((argument) => story.numberOf(argument) === null && !story.isList(argument));
  const [limit] = node.args.flatMap((argument) => story.numberOf(argument) ?? []);
  return amount && limit !== undefined ? { word: node.callee.word, amount, limit } : null;
}

export function amountOf(story: Discourse, written: Expression | undefined, unit: string): Amount {
  if (written === undefined) return { count: 'a', unit, rest: '' };
  const node = story.resolve(written);
  const fixed = story.termOf(node)?.constant ? story.termOf(node)?.range : undefined;
  if (fixed !== undefined) return exactly(Math.max(0, Math.floor(fixed.min)), unit);
  const bounded = boundOf(story, node);
  if (bounded !== null) {
    const amount = amountOf(story, bounded.amount, unit);
    if (bounded.word === 'max' && bounded.limit === 0) return amount;
    return { ...amount, rest: `${amount.rest}, but at ${bounded.word === 'min' ? 'most' : 'least'} ${bounded.limit}` };
  }
  const isOtherCounter = story.meaningOf(node)?.is === 'counter' && story.propertyOf(node)?.english[1] !== unit;
  const rate = (isOtherCounter ? perUnit : perItem)(story, node);
  if (rate !== null && rate.times > 0) return exactly(rate.times, unit, ` ${rate.each()}`);
  const local = story.localOf(node);
  const isJustRolled = node.kind === 'dice' && story.preludes.length === 0 && rolled(story, node);
  if (isJustRolled || (local?.type === 'number' && story.isOnlyNumber(local)))
    return { count: 'that many', unit, rest: '' };
  const [amount, rounding] = [story.refer(node), roundsDown(story, node) ? ', rounded down' : ''];
  if (isShareOf(story, node, unit)) return { count: null, unit: null, rest: `${amount.text}${rounding}` };
  return isPossessive(amount) && story.propertyOf(node)?.english[1] === unit
    ? { count: null, unit: null, rest: `all ${amount.text}` }
    : { count: 'equal to', unit, rest: ` ${amount.text}${rounding}` };
}

export function counted(story: Discourse, written: Expression | undefined, unit: string): string {
  return amountText(amountOf(story, written, unit));
}

/** "all their souls", "half your Favours, rounded down", "all but 2 of their souls". */
function shareOfAll(story: Discourse, node: Expression, things: string, whose?: string): string | null {
  const isAll = (each: Expression): boolean => story.localOf(each)?.given === 'all';
  if (isAll(node)) return words('all', whose, things);
  if (node.kind !== 'binary' || !isAll(node.left)) return null;
  const [number, owned] = [story.numberOf(node.right), `${whose ?? 'the'} ${things}`];
  if (number === null) return null;
  if (node.operator === '-') return `all but ${number} of ${owned}`;
  return node.operator === '/' && number in PARTS ? `${PARTS[number]} ${owned}, rounded down` : null;
}

export function quantity(story: Discourse, { amount, unit }: Quantity, whose?: string): Amount {
  const name = story.unitOf(unit).english;
  const share = shareOfAll(story, amount, unit.word === 'extra_pay' ? 'extra pay' : plural(name), whose);
  if (share !== null) return { count: null, unit: null, rest: share };
  if (unit.word !== 'extra_pay') return amountOf(story, amount, name);
  const souls = amountOf(story, amount, 'soul');
  return { ...souls, rest: `${souls.rest} of extra pay` };
}
