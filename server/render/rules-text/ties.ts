/** Tests of whose an item is, where it is and what it holds, as words around its noun. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import type { Discourse } from './discourse.ts';
import { words } from '../../text/english.ts';
import { bare, isLand, many, ownedBy, phraseOf, type Phrase } from './lists.ts';
import { at, noun, propertyOf } from './nouns.ts';
import { countOf, howMany, testOf, type Test } from './relations.ts';

/** One test of the item that a phrase describes. */
export interface Trait extends Test {
  readonly story: Discourse;
  readonly phrase: Phrase;
  readonly isItem: (node: Expression | undefined) => boolean;
}

/** Each gives true if it has put the test into the phrase. */
export type Rule = (trait: Trait) => boolean;

export function adjective({ phrase }: Trait, word: string): true {
  phrase.adjectives.push(word);
  return true;
}

export function tail({ phrase }: Trait, text: Phrase['tails'][number]): true {
  phrase.tails.push(text);
  return true;
}

export function ownership(trait: Trait): boolean {
  const { story, phrase, left, right, operator, isItem } = trait;
  const read = propertyOf(story, left);
  if (!read || !right || !isItem(read.object) || !/^(owner|controller|roller)$/.test(read.name)) return false;
  const same = operator === '==';
  if (!same && operator !== '!=') return false;
  if (story.isNone(right)) {
    if (isLand(phrase)) return adjective(trait, same ? 'uncontrolled' : 'controlled');
    return same ? adjective(trait, 'independent') : Boolean(phrase.tails.unshift(() => 'of any player'));
  }
  if (same) ownedBy(story, phrase, right);
  else if (!story.isYou(right))
    tail(trait, () => `not ${isLand(phrase) ? 'controlled by' : 'belonging to'} ${noun(story, right)}`);
  else if (isLand(phrase))
    tail(trait, () => (phrase.adjectives.includes('controlled') ? 'of another player' : 'you do not control'));
  else adjective(trait, 'enemy');
  return true;
}

export function identity(trait: Trait): boolean {
  const { story, left, right, operator, isItem } = trait;
  if (!right || !isItem(left) || operator !== '!=' || trait.phrase.noun === 'die' || trait.phrase.noun === 'number')
    return false;
  const local = story.localOf(right);
  const isKnown =
    local !== null && (local.given === 'you' || (local.given === null && story.nounOf(local) === trait.phrase.noun));
  return isKnown
    ? Boolean(trait.phrase.adjectives.unshift('other'))
    : tail(trait, () => `other than ${noun(story, right)}`);
}

export function whereabouts(trait: Trait): boolean {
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
}

export function contents(trait: Trait): boolean {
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
}
