/** A `where` as words around a noun: "an able enemy daemon with at least 2 Stars". */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Local } from '../../compiler/expressions/environment.ts';
import { agree, withArticle, wordCount, words } from '../../text/english.ts';
import { led, unled } from '../../text/phrases.ts';
import { inRounds, roundsOf } from './battles.ts';
import { propertyName } from './code.ts';
import { allOf } from './conditions.ts';
import type { Discourse } from './discourse.ts';
import { among, nextTo, spread } from './nested-lists.ts';
import { bare, one, phraseFor, type Phrase, type Tail } from './phrase.ts';
import { bound, countOf, faces, howMany, testOf } from './relations.ts';
import { adjective, contents, identity, ownership, tail, whereabouts, type Rule, type Trait } from './ties.ts';

export function conjunctsOf(node: Expression): Expression[] {
  return node.kind === 'binary' && node.operator === 'and'
    ? [...conjunctsOf(node.left), ...conjunctsOf(node.right)]
    : [node];
}

const tagged: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  if (!isItem(story.ownerOf(right, 'tags'))) return false;
  return operator === 'in'
    ? adjective(trait, story.noun(left))
    : tail(trait, (isMany) => led('that', `${agree(isMany, 'be')} not ${story.noun(left)}`));
};

const timed: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  if (!isItem(story.ownerOf(left, 'timing')) || !right || story.meaningOf(right)?.is !== 'word') return false;
  const name = story.noun(right);
  const timing = wordCount(name) > 1 ? `“${name}”` : name;
  return operator === '=='
    ? adjective(trait, timing)
    : tail(trait, (isMany) => led('that', `${agree(isMany, 'be')} not marked ${timing}`));
};

/** `it == section` */
const kind: Rule = ({ story, phrase, left, right, operator, isItem }) => {
  const meaning = right && story.meaningOf(right);
  if (!isItem(left) || operator !== '==' || meaning?.is !== 'kind') return false;
  phrase.noun = meaning.kind.name;
  return true;
};

const property: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  const read = story.propertyOf(left);
  if (!read || !isItem(read.object)) return false;
  const [shape, english] = read.english;
  if (!right) {
    if (operator === '==' && shape === 'adjective') return adjective(trait, english);
    if (shape === 'place') return tail(trait, () => unled(words(operator !== '==' && 'not', english)));
    return tail(trait, (isMany) => led('that', words(agree(isMany, 'be'), operator !== '==' && 'not', english)));
  }
  if (story.isNone(right))
    return tail(trait, () => led('with', operator === '==' ? `no ${english}` : withArticle(english)));
  if (read.name === 'commander' && operator === '==')
    return tail(trait, () => unled(`commanded by ${story.noun(right)}`));
  const amount = story.numberOf(right);
  if (shape === 'counted' && amount !== null) return tail(trait, () => led('with', howMany(operator, amount, english)));
  const isRank = read.name === 'position';
  if (isRank && story.typeOf(read.object) === 'daemon' && amount !== null && (operator === '<=' || operator === '<'))
    return tail(trait, () => led('among', `the first ${operator === '<' ? amount - 1 : amount} on the Rank Track`));
  const rival = (operator === '<' || operator === '>') && story.ownerOf(right, read.name);
  if (rival && isRank)
    return tail(trait, () => unled(`ranked ${operator === '<' ? 'above' : 'below'} ${story.noun(rival)}`));
  const [name, more] = [propertyName(read), operator === '<' ? 'fewer' : 'more'];
  if (rival && shape === 'counted') return tail(trait, () => led('with', `${more} ${name} than ${story.noun(rival)}`));
  return tail(trait, () => led('whose', words(name, agree(shape === 'counted', 'be'), bound(story, operator, right))));
};

const face: Rule = (trait) => {
  const { story, phrase, left, right, operator, isItem } = trait;
  if (!right || !isItem(left) || (phrase.noun !== 'die' && phrase.noun !== 'number')) return false;
  const amount = story.numberOf(right);
  if (phrase.noun === 'number')
    return tail(trait, (isMany) => led('that', `${agree(isMany, 'be')} ${bound(story, operator, right)}`));
  const text = (): string => (amount === null ? bound(story, operator, right) : faces(operator, amount, 1, 6));
  const shows: Tail = (isMany) => led('that', `${agree(isMany, 'show')} ${text()}`);
  phrase.face ??= { tail: shows, text };
  return tail(trait, shows);
};

/** `it.souls == max(players, it.souls)`, and `count(players where it.souls > p.souls) == 0`. */
const extreme: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  const counted = countOf(story, trait);
  const rivals = counted?.amount === 0 && counted.operator === '==' ? story.resolve(counted.list) : null;
  const isAll = (list: Expression | undefined): boolean =>
    list?.kind === 'selection' && !(list.side ?? list.of ?? list.at);
  const say = (own: Expression, other: Expression | null | undefined, most: boolean): boolean => {
    const read = story.propertyOf(own);
    if (!read || !isItem(read.object) || !story.ownerOf(other, read.name)) return false;
    const [top, bottom] = read.english[0] === 'counted' ? ['most', 'fewest'] : ['highest', 'lowest'];
    return tail(trait, () => led('with', `the ${most ? top : bottom} ${propertyName(read)}`));
  };
  if (rivals?.kind === 'selection' && rivals.where && isAll(rivals)) {
    const beaten = testOf(story, rivals.where, isItem);
    return (
      (beaten.operator === '<' || beaten.operator === '>') && say(beaten.left, beaten.right, beaten.operator === '<')
    );
  }
  if (operator !== '==' || right?.kind !== 'call' || !/^(max|min)$/.test(right.callee.word)) return false;
  return isAll(right.args[0]) && say(left, right.args[1], right.callee.word === 'max');
};

/** A test of the item's place: "in a section you control". */
const surroundings: Rule = (trait) => {
  const { story, left, isItem } = trait;
  const isItsPlace = (node: Expression | undefined): boolean => isItem(story.ownerOf(node, 'place'));
  if (!isItsPlace(story.propertyOf(left)?.object)) return false;
  const phrase = phraseFor('section');
  const isTold = [ownership, whereabouts, property].some((rule) => rule({ ...trait, phrase, isItem: isItsPlace }));
  return isTold && tail(trait, (isMany) => led('in', isMany ? bare(phrase, true) : one(phrase)));
};

/** `it.place.controller == it.owner`, either way round. */
const homeGround: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  const isHost = (node: Expression | null): boolean =>
    isItem(story.ownerOf(story.ownerOf(node, 'controller'), 'place'));
  const isOwner = (node: Expression | null): boolean => isItem(story.ownerOf(node, 'owner'));
  if (![left, right].some(isHost) || ![left, right].some(isOwner)) return false;
  return tail(trait, (isMany) =>
    unled(`${operator === '==' ? 'in' : 'outside'} ${isMany ? "their owners'" : "its owner's"} sections`),
  );
};

const RULES: readonly Rule[] = [
  homeGround,
  ownership,
  identity,
  kind,
  face,
  extreme,
  among,
  nextTo,
  spread,
  whereabouts,
  contents,
  tagged,
  timed,
  property,
  surroundings,
];

/** Puts what it can of these tests into the phrase, and gives the rest. */
export function absorb(story: Discourse, phrase: Phrase, isItem: Trait['isItem'], tests: Expression[]): Expression[] {
  return tests.filter((node) => {
    const test = testOf(story, node, isItem);
    return !RULES.some((rule) => rule({ ...test, story, phrase, isItem }));
  });
}

export function qualify(story: Discourse, phrase: Phrase, item: Local | null, where: Expression): void {
  const rest = absorb(story, phrase, story.isThe(item), conjunctsOf(where));
  if (rest.length === 0) return;
  phrase.tails.push(() =>
    story.within(() => {
      story.introduce(item, { noun: phrase.noun, isItem: true });
      const rounds = rest.length === 1 && rest[0] ? roundsOf(story, testOf(story, rest[0])) : null;
      if (rounds?.holds) return unled(inRounds(rounds, 'a battle'));
      const tests = allOf(story, rest);
      const [, owned] = (rest.length === 1 && /^its (.*)/.exec(tests)) || [];
      return owned ? led('whose', owned) : unled(`for ${phrase.noun === 'player' ? 'whom' : 'which'} ${tests}`);
    }),
  );
}
