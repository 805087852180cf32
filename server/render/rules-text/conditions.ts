/** Truths as clauses: "the caster has at least 2 Stars". */
import type { BinaryOperator, Expression } from '../../../grammar/syntax/index.ts';
import { states } from '../../compiler/words/speaker.ts';
import type { Discourse } from './discourse.ts';
import { plural, series, singular, withArticle, words } from './english.ts';
import { bare, one, phraseOf } from './lists.ts';
import { at, noun, propertyOf, subject } from './nouns.ts';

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
  return words(RELATIONS[operator].english, noun(story, right));
}

/** "no souls", "at least 2 legions". `some` is how to say one or more. */
export function howMany(
  operator: Relation,
  amount: number,
  name: (isMany: boolean) => string,
  some?: () => string,
): string {
  if (operator === '>') return howMany('>=', amount + 1, name, some);
  if (operator === '!=' && amount === 0) return howMany('>=', 1, name, some);
  if ((operator === '<' && amount === 1) || (amount === 0 && (operator === '==' || operator === '<=')))
    return `no ${name(true)}`;
  if (operator === '>=' && amount === 1 && some) return some();
  const english =
    { '==': 'exactly', '!=': 'other than', '<': 'fewer than' }[operator as string] ?? RELATIONS[operator].english;
  return `${english} ${amount} ${name(amount !== 1)}`;
}

/** The results of a roll that pass: "5 or 6", "8 or more". */
export function faces(operator: Relation, amount: number, least: number, most: number): string {
  if (operator === '==') return `${amount}`;
  if (operator === '!=') return `anything but ${amount}`;
  const rising = operator === '>' || operator === '>=';
  const edge = amount + (operator === '>' ? 1 : operator === '<' ? -1 : 0);
  const [from, to] = rising ? [edge, most] : [least, edge];
  if (from === to) return `${from}`;
  return to === from + 1 ? `${from} or ${to}` : `${edge} or ${rising ? 'more' : 'less'}`;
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

function countClause(story: Discourse, { list, operator, amount }: NonNullable<ReturnType<typeof countOf>>): string {
  const node = story.resolve(list);
  const hand = propertyOf(story, node);
  if (hand?.name === 'hand')
    return states(
      subject(story, hand.object),
      `have ${howMany(operator, amount, (isMany) => (isMany ? 'cards' : 'card'))} in hand`,
    );
  if (hand?.name === 'targets')
    return states(
      subject(story, hand.object),
      `have ${howMany(
        operator,
        amount,
        (isMany) => (isMany ? 'targets' : 'target'),
        () => 'a target',
      )}`,
    );
  const owner = node.kind === 'selection' && node.of && !story.isList(node.of) ? node.of : undefined;
  const holder = owner && subject(story, owner);
  const phrase = phraseOf(story, node, owner);
  const isYours = phrase.yours;
  phrase.yours = false;
  let isMany = false;
  const name = (plurally: boolean): string => bare(phrase, (isMany = plurally));
  const text = howMany(operator, amount, name, () => withArticle(name(false)));
  const haver = holder ?? (isYours ? { text: 'you', plural: true } : null);
  if (haver !== null) return states(haver, `${phrase.noun === 'section' ? 'control' : 'have'} ${text}`);
  if (text.endsWith(' there')) return `${text.slice(0, -' there'.length)} ${isMany ? 'are' : 'is'} there`;
  return `there ${isMany ? 'are' : 'is'} ${text}`;
}

function plainTruth(story: Discourse, node: Expression, holds: boolean): string {
  if (node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or')) {
    const joiner = (node.operator === 'and') === holds ? 'and' : 'or';
    const sides = [node.left, node.right].map((side) => condition(story, side, !holds));
    return sides.join(
      sides.some((side) => side.includes(joiner === 'and' ? ' or ' : ' and ')) ? `, ${joiner} ` : ` ${joiner} `,
    );
  }
  const read = propertyOf(story, node);
  if (read) return states(subject(story, read.object), words('be', !holds && 'not', read.english[1]));
  if (node.kind === 'test') return `a roll against ${noun(story, node.against)} ${holds ? 'succeeds' : 'fails'}`;
  if (node.kind === 'call' && node.args[0])
    return states(subject(story, node.args[0]), `${holds ? 'pass' : 'fail'} ${noun(story, node)}`);
  if (node.kind === 'conditional')
    return `${condition(story, node.whenTrue, !holds)} when ${condition(story, node.condition)}, or else ${condition(story, node.whenFalse, !holds)}`;
  const local = story.localOf(node);
  return local
    ? `${story.mention(local, 'subject')} is ${holds ? 'yes' : 'no'}`
    : `this is ${(story.termOf(node)?.constant?.value === true) === holds ? 'always' : 'never'} so`;
}

function propertyClause(story: Discourse, { left, operator, right }: Test & { right: Expression }): string | null {
  const read = propertyOf(story, left);
  if (read === null) return null;
  const [shape, english] = read.english;
  const [same, equality] = [operator === '==', operator === '==' || operator === '!='];
  const amount = story.numberOf(right);
  if (shape === 'counted' && amount !== null)
    return states(
      subject(story, read.object),
      `have ${howMany(operator, amount, (isMany) => (isMany ? plural(english) : singular(english)))}`,
    );
  const other = propertyOf(story, right);
  if (shape === 'counted' && other?.name === read.name && operator !== '!=') {
    const [before, after] = {
      '<': ['fewer', 'than'],
      '>': ['more', 'than'],
      '<=': ['no more', 'than'],
      '>=': ['at least as many', 'as'],
    }[operator as string] ?? ['as many', 'as'];
    return states(
      subject(story, read.object),
      `have ${before} ${plural(english)} ${after} ${noun(story, other.object)}`,
    );
  }
  if (!equality) return null;
  if (read.name === 'purpose')
    return states(subject(story, read.object), words('be', !same && 'not', 'rolled', noun(story, right)));
  if (read.name === 'place' && !story.isNone(right))
    return states(subject(story, read.object), words('be', !same && 'not', at(story, right)));
  if (read.name === 'controller') {
    if (story.isNone(right)) return `${same ? 'nobody' : 'a player'} controls ${noun(story, read.object)}`;
    return states(subject(story, right), `${same ? '' : 'do not '}control ${noun(story, read.object)}`);
  }
  if (read.name !== 'owner') return null;
  const thing = subject(story, read.object);
  if (story.isNone(right) || story.isYou(right))
    return states(thing, words('be', !same && 'not', story.isYou(right) ? 'yours' : 'independent'));
  return states(thing, `${same ? '' : 'do not '}belong to ${noun(story, right)}`);
}

function membership(story: Discourse, left: Expression, right: Expression, not: string): string {
  const tags = propertyOf(story, right);
  if (tags?.name === 'tags') return states(subject(story, tags.object), words('be', not, noun(story, left)));
  const thing = subject(story, left);
  if (right.kind === 'list')
    return states(
      thing,
      words(
        'be',
        not,
        series(
          right.items.map((item) => noun(story, item)),
          'or',
        ),
      ),
    );
  if (!story.isList(right) || right.kind === 'call')
    return states(
      thing,
      words(
        'be',
        not,
        right.kind === 'call' && right.callee.word !== 'neighbour' ? one(phraseOf(story, right)) : at(story, right),
      ),
    );
  const phrase = phraseOf(story, right);
  return states(
    thing,
    words(
      'be',
      not,
      phrase.whole
        ? `${phrase.noun === 'card' ? 'in' : 'among'} ${phrase.whole()}`
        : phrase.noun === 'permanent'
          ? 'in play'
          : one(phrase),
    ),
  );
}

function comparison(story: Discourse, test: Test & { right: Expression }): string {
  const { left, operator, right } = test;
  const not = operator === '!=' || operator === 'not in' ? 'not' : '';
  if (operator === 'in' || operator === 'not in') return membership(story, left, right, not);
  const [type, amount, local] = [story.typeOf(left), story.numberOf(right), story.localOf(left)];
  if (type === 'cause')
    return words(not ? 'this does not happen' : 'this happens', noun(story, right).replace(/^(?=Uriel|Lilith)/, 'by '));
  if (local?.given === 'here') return words('the battle is', not, at(story, right));
  if (type === 'phase') return words('it is', not, 'the', noun(story, right));
  if (story.isNone(right) && local) return `there is ${not ? 'such a' : 'no such'} ${story.nounOf(local)}`;
  if (left.kind === 'name' && left.name.word === 'turn' && local === null && amount !== null) {
    return `it is turn ${faces(operator, amount, -Infinity, Infinity).replace('more', 'later').replace('less', 'earlier')}`;
  }
  const range =
    type === 'die' ? { min: 1, max: 6 } : story.termOf(left)?.rolled ? story.termOf(left)?.range : undefined;
  if (left.kind === 'dice' && range && amount !== null)
    return `${left.count === 1 ? 'a die shows' : `${left.count} dice show`} ${faces(operator, amount, range.min, range.max)}`;
  const kind = story.meaningOf(right);
  const thing = subject(story, left);
  if (range && amount !== null)
    return states(thing, `${type === 'die' ? 'show' : 'be'} ${faces(operator, amount, range.min, range.max)}`);
  if (kind?.is === 'kind' && !story.isList(left)) return states(thing, words('be', not, withArticle(kind.kind.name)));
  return states(thing, `be ${bound(story, operator, right)}`);
}

export function condition(story: Discourse, node: Expression, negated: boolean = false): string {
  const test = testOf(story, node, undefined, negated);
  const counted = countOf(story, test);
  if (counted !== null) return countClause(story, counted);
  const { left, operator, right } = test;
  if (right === null) return plainTruth(story, left, operator === '==');
  return propertyClause(story, { left, operator, right }) ?? comparison(story, { left, operator, right });
}
