/** A `where` as words around a noun: "an able enemy daemon with at least 2 Stars". */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Local } from '../../compiler/expressions/environment.ts';
import { agree } from '../../compiler/words/speaker.ts';
import { condition } from './conditions.ts';
import type { Discourse } from './discourse.ts';
import { plural, singular, words } from './english.ts';
import { bare, isLand, many, one, ownedBy, phraseFor, phraseOf, type Phrase } from './lists.ts';
import { at, noun, propertyOf } from './nouns.ts';
import { bound, countOf, faces, howMany, testOf, type Test } from './relations.ts';

const ADJECTIVES = new Set(['able', 'incapacitated', 'eliminated', 'isolated']);

export function conjunctsOf(node: Expression): Expression[] {
  return node.kind === 'binary' && node.operator === 'and'
    ? [...conjunctsOf(node.left), ...conjunctsOf(node.right)]
    : [node];
}

/** One test of the item that a phrase describes. */
interface Trait extends Test {
  readonly story: Discourse;
  readonly phrase: Phrase;
  readonly isItem: (node: Expression | undefined) => boolean;
}

/** Each gives true if it has put the test into the phrase. */
type Rule = (trait: Trait) => boolean;

function adjective({ phrase }: Trait, word: string): true {
  phrase.adjectives.push(word);
  return true;
}

function tail({ phrase }: Trait, text: Phrase['tails'][number]): true {
  phrase.tails.push(text);
  return true;
}

const ownership: Rule = (trait) => {
  const { story, phrase, left, right, operator, isItem } = trait;
  const read = propertyOf(story, left);
  if (!read || !right || !isItem(read.object) || !/^(owner|controller|roller)$/.test(read.name)) return false;
  const same = operator === '==';
  if (!same && operator !== '!=') return false;
  if (story.isNone(right)) {
    if (isLand(phrase)) return adjective(trait, same ? 'uncontrolled' : 'controlled');
    return same ? adjective(trait, 'independent') : tail(trait, () => 'of any player');
  }
  if (same) ownedBy(story, phrase, right);
  else if (!story.isYou(right))
    tail(trait, () => `not ${isLand(phrase) ? 'controlled by' : 'belonging to'} ${noun(story, right)}`);
  else if (isLand(phrase))
    tail(trait, () => (phrase.adjectives.includes('controlled') ? 'of another player' : 'you do not control'));
  else adjective(trait, 'enemy');
  return true;
};

const identity: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  if (!right || !isItem(left) || operator !== '!=' || trait.phrase.noun === 'die' || trait.phrase.noun === 'number')
    return false;
  const local = story.localOf(right);
  const isKnown =
    local !== null && (local.given === 'you' || (local.given === null && story.nounOf(local) === trait.phrase.noun));
  return isKnown
    ? Boolean(trait.phrase.adjectives.unshift('other'))
    : tail(trait, () => `other than ${noun(story, right)}`);
};

const whereabouts: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  const read = propertyOf(story, left);
  const isItsPlace = (node: Expression | undefined): boolean =>
    isItem(node) ||
    (node !== undefined &&
      /^(place|circle)$/.test(propertyOf(story, node)?.name ?? '') &&
      isItem(propertyOf(story, node)?.object));
  if (!right) return false;
  if (left.kind === 'call' && left.callee.word === 'distance' && story.numberOf(right) !== null) {
    const other = left.args.find((argument) => !isItsPlace(argument));
    if (!other || !left.args.some(isItsPlace)) return false;
    return tail(
      trait,
      () =>
        `${howMany(operator, story.numberOf(right) ?? 0, (isMany) => (isMany ? 'steps' : 'step'))} from ${noun(story, other)}`,
    );
  }
  const inside = operator === 'in' || (operator === '==' && read !== null);
  const outside = operator === 'not in' || (operator === '!=' && read !== null);
  if (!isItsPlace(left) || !(inside || outside)) return false;
  const among = story.meaningOf(right);
  if (inside && among?.is === 'named' && story.isList(right)) return Boolean((trait.phrase.noun = among.text));
  const isArea = /^(section|place|circle|area)$/.test(story.typeOf(right));
  return tail(trait, () =>
    words(
      outside && 'not',
      isArea
        ? at(story, right)
        : `${story.typeOf(right) === 'card' ? 'in' : 'among'} ${noun(story, right).replace(/^all /, 'the ')}`,
    ),
  );
};

const contents: Rule = (trait) => {
  const { story, isItem } = trait;
  const counted = countOf(story, trait);
  if (counted === null) return false;
  const { list, operator, amount } = counted;
  const node = story.resolve(list);
  if (propertyOf(story, node)?.name === 'hand' && isItem(propertyOf(story, node)?.object)) {
    const cards = howMany(
      operator,
      amount,
      (isMany) => (isMany ? 'cards' : 'card'),
      () => 'cards',
    );
    return tail(trait, () => `with ${cards} in hand`);
  }
  const votes =
    node.kind === 'filter' && node.where && story.localOf(node.source)?.pickers && testOf(story, node.where, isItem);
  if (votes && isItem(votes.left) && votes.operator === '==')
    return tail(trait, () => `chosen by ${howMany(operator, amount, (isMany) => (isMany ? 'players' : 'player'))}`);
  const link = node.kind === 'selection' || node.kind === 'filter' ? [node.at, node.of].find(isItem) : undefined;
  if (link === undefined) return false;
  const isAllPieces = node.kind === 'selection' && node.what.word === 'piece' && !(node.side ?? node.of ?? node.where);
  if (isAllPieces && operator === '==' && amount === 0) return adjective(trait, 'empty');
  return tail(trait, () => {
    const inner = phraseOf(story, node, link);
    const text = howMany(
      operator,
      amount,
      (isMany) => bare(inner, isMany),
      () => many(inner),
    );
    story.group = text.startsWith('no ') ? null : node;
    return `with ${text}`;
  });
};

const tagged: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  const read = right && propertyOf(story, right);
  if (read?.name !== 'tags' || !isItem(read.object)) return false;
  return operator === 'in'
    ? adjective(trait, noun(story, left))
    : tail(trait, (isMany) => `that ${agree(isMany, 'be')} not ${noun(story, left)}`);
};

const timed: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  const read = propertyOf(story, left);
  if (read?.name !== 'timing' || !isItem(read.object) || !right || story.meaningOf(right)?.is !== 'word') return false;
  const timing = noun(story, right).replace(/.* .*/, '“$&”');
  return operator === '=='
    ? adjective(trait, timing)
    : tail(trait, (isMany) => `that ${agree(isMany, 'be')} not marked ${timing}`);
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
  const read = propertyOf(story, left);
  if (!read || !isItem(read.object)) return false;
  const [shape, english] = read.english;
  if (!right) {
    if (operator === '==' && ADJECTIVES.has(english)) return adjective(trait, english);
    if (/^(on|in) /.test(english)) return tail(trait, () => words(operator !== '==' && 'not', english));
    return tail(trait, (isMany) => words('that', agree(isMany, 'be'), operator !== '==' && 'not', english));
  }
  const amount = story.numberOf(right);
  if (shape === 'counted' && amount !== null)
    return tail(
      trait,
      () => `with ${howMany(operator, amount, (isMany) => (isMany ? plural(english) : singular(english)))}`,
    );
  if (
    read.name === 'position' &&
    story.typeOf(read.object) === 'daemon' &&
    amount !== null &&
    (operator === '<=' || operator === '<')
  ) {
    return tail(trait, () => `among the first ${operator === '<' ? amount - 1 : amount} on the Rank Track`);
  }
  const other = propertyOf(story, right);
  if (read.name === 'position' && other?.name === read.name && (operator === '<' || operator === '>')) {
    return tail(trait, () => `ranked ${operator === '<' ? 'above' : 'below'} ${noun(story, other.object)}`);
  }
  if (shape === 'counted' && other?.name === read.name && (operator === '<' || operator === '>')) {
    return tail(
      trait,
      () => `with ${operator === '<' ? 'fewer' : 'more'} ${plural(english)} than ${noun(story, other.object)}`,
    );
  }
  return tail(
    trait,
    () => `whose ${shape === 'counted' ? `${plural(english)} are` : `${english} is`} ${bound(story, operator, right)}`,
  );
};

const face: Rule = (trait) => {
  const { story, phrase, left, right, operator, isItem } = trait;
  if (!right || !isItem(left) || (phrase.noun !== 'die' && phrase.noun !== 'number')) return false;
  const amount = story.numberOf(right);
  if (phrase.noun === 'number')
    return tail(trait, (isMany) => `that ${agree(isMany, 'be')} ${bound(story, operator, right)}`);
  return tail(
    trait,
    (isMany) =>
      `that ${agree(isMany, 'show')} ${amount === null ? bound(story, operator, right) : faces(operator, amount, 1, 6)}`,
  );
};

/** `it.souls == max(players, it.souls)`, and `count(players where it.souls > p.souls) == 0`. */
const extreme: Rule = (trait) => {
  const { story, left, right, operator, isItem } = trait;
  const counted = countOf(story, trait);
  const rivals = counted?.amount === 0 && counted.operator === '==' ? story.resolve(counted.list) : null;
  const isAll = (list: Expression | undefined): boolean =>
    list?.kind === 'selection' && !(list.side ?? list.of ?? list.at);
  const say = (own: Expression, other: Expression | null | undefined, most: boolean): boolean => {
    const read = propertyOf(story, own);
    if (!read || !isItem(read.object) || !other || propertyOf(story, other)?.name !== read.name) return false;
    const [shape, english] = read.english;
    return tail(trait, () =>
      shape === 'counted'
        ? `with the ${most ? 'most' : 'fewest'} ${plural(english)}`
        : `with the ${most ? 'highest' : 'lowest'} ${english}`,
    );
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
  const isItsPlace = (node: Expression | undefined): boolean =>
    node !== undefined && propertyOf(story, node)?.name === 'place' && isItem(propertyOf(story, node)?.object);
  if (!isItsPlace(propertyOf(story, left)?.object)) return false;
  const phrase = phraseFor('section');
  const isTold = [ownership, property].some((rule) => rule({ ...trait, phrase, isItem: isItsPlace }));
  return isTold && tail(trait, (isMany) => `in ${isMany ? bare(phrase, true) : one(phrase)}`);
};

const RULES: readonly Rule[] = [
  ownership,
  identity,
  kind,
  face,
  extreme,
  whereabouts,
  contents,
  tagged,
  timed,
  property,
  surroundings,
];

/** Puts what it can of these tests into the phrase, and gives the rest. */
export function absorb(
  story: Discourse,
  phrase: Phrase,
  item: Local | null,
  tests: readonly Expression[],
): Expression[] {
  const isItem = (node: Expression | undefined): boolean => item !== null && story.localOf(node) === item;
  return tests.filter((node) => {
    const test = testOf(story, node, isItem);
    return !RULES.some((rule) => rule({ ...test, story, phrase, isItem }));
  });
}

export function qualify(story: Discourse, phrase: Phrase, item: Local | null, where: Expression): void {
  const rest = absorb(story, phrase, item, conjunctsOf(where));
  if (rest.length === 0) return;
  phrase.tails.push(() =>
    story.within(() => {
      story.introduce(item, { noun: phrase.noun });
      return `for ${phrase.noun === 'player' ? 'whom' : 'which'} ${rest.map((test) => condition(story, test)).join(' and ')}`;
    }),
  );
}

/** "a section with enemy legions", "one of your daemons". */
export function oneWhere(story: Discourse, phrase: Phrase, item: Local | null, where: Expression | undefined): string {
  if (where) qualify(story, phrase, item, where);
  return one(phrase);
}
