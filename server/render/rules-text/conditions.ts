/** Truths as clauses: "the caster has at least 2 Stars". */
import type { Expression } from '../../../grammar/syntax/index.ts';
import { states } from '../../compiler/words/speaker.ts';
import type { Discourse } from './discourse.ts';
import { plural, listed, singular, withArticle, words } from '../../text/english.ts';
import { bare, many, one, phraseOf } from './lists.ts';
import { at, noun, propertyOf, subject } from './nouns.ts';
import { bound, countOf, faces, howMany, testOf, type Test } from './relations.ts';

function countClause(story: Discourse, { list, operator, amount }: NonNullable<ReturnType<typeof countOf>>): string {
  const node = story.resolve(list);
  const hand = propertyOf(story, node);
  if (hand?.name === 'hand')
    return states(
      subject(story, hand.object),
      `have ${howMany(operator, amount, (isMany) => (isMany ? 'cards' : 'card'))} in hand`,
    );
  const aimed = node.kind === 'filter' && node.where ? propertyOf(story, node.source) : null;
  if (aimed?.name === 'targets') {
    const spell = subject(story, aimed.object);
    const phrase = phraseOf(story, node);
    phrase.tails.shift();
    return states(
      spell,
      `target ${howMany(
        operator,
        amount,
        (isMany) => bare(phrase, isMany),
        () => one(phrase),
      )}`,
    );
  }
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
  if (read.name !== 'owner')
    return story.isNone(right)
      ? states(subject(story, read.object), `have ${same ? `no ${english}` : withArticle(english)}`)
      : null;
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
        listed(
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
  const [these, those] = [left, right].map((side) =>
    side.kind === 'call' && side.callee.word === 'count' ? side.args[0] : undefined,
  );
  if (these && those && (operator === '<' || operator === '>')) {
    return `${many(phraseOf(story, these))} ${operator === '>' ? 'outnumber' : 'are fewer than'} ${many(phraseOf(story, those))}`;
  }
  const kind = story.meaningOf(right);
  const thing = subject(story, left);
  if (range && amount !== null)
    return states(
      thing,
      `${local && story.nounOf(local) === 'die' ? 'show' : 'be'} ${faces(operator, amount, range.min, range.max)}`,
    );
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
