/** Tests of whose an item is, where it is and what it holds, as words around its noun. */
import type { Expression } from '../../../grammar/syntax/index.ts';
import { isKindOf, itemType } from '../../compiler/words/types.ts';
import { led, unled, type Words } from '../../text/phrases.ts';
import type { Discourse } from './discourse.ts';
import { bare, isLand, many, OF_ANOTHER_PLAYER, OF_THEIRS, type Phrase } from './phrase.ts';
import { at, owned } from './references.ts';
import { countOf, howMany, meansNone, testOf, type Test } from './relations.ts';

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

export function ownedBy(story: Discourse, phrase: Phrase, owner: Expression): void {
  const isHis = story.focus?.type === 'lieutenant' && story.localOf(story.ownerOf(owner, 'owner')) === story.focus;
  const holder = story.localOf(story.ownerOf(owner, 'owner'));
  const isOuterPiece = holder?.given === 'it' && isKindOf(itemType(holder.type), 'piece');
  const isKindOfPiece = !isLand(phrase) && phrase.noun !== 'die';
  if (phrase.noun === 'card') phrase.tails.push(() => led('in', owned(story, owner, 'hand').text));
  else if (story.isYou(owner)) phrase.yours = true;
  else if (isOuterPiece && isKindOfPiece) phrase.adjectives.push('friendly');
  else if (isHis && !isLand(phrase)) phrase.tails.push(() => unled('on his side'));
  else
    phrase.tails.push(() => {
      const { lead, text } = story.refer(owner);
      if (isLand(phrase)) return unled(lead === 'them' ? 'they control' : `controlled by ${text}`);
      return lead === 'them' ? OF_THEIRS : led('of', text);
    });
}

export function ownership(trait: Trait): boolean {
  const { story, phrase, left, right, operator, isItem } = trait;
  if (!right || !isItem(story.ownerOf(left, 'owner', 'controller', 'roller'))) return false;
  const same = operator === '==';
  if (!same && operator !== '!=') return false;
  if (story.isNone(right)) {
    if (isLand(phrase)) return adjective(trait, same ? 'uncontrolled' : 'controlled');
    return same ? adjective(trait, 'independent') : Boolean(phrase.tails.unshift(() => led('of', 'any player')));
  }
  if (same) ownedBy(story, phrase, right);
  else if (!story.isYou(right))
    tail(trait, () => unled(`not ${isLand(phrase) ? 'controlled by' : 'belonging to'} ${story.noun(right)}`));
  else if (isLand(phrase))
    // Straight after the noun, where no other noun can take it.
    phrase.tails.splice(phrase.whole ? 1 : 0, 0, () =>
      phrase.adjectives.includes('controlled') ? OF_ANOTHER_PLAYER : unled('you do not control'),
    );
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
    : tail(trait, () => {
        story.focus = null;
        return unled(`other than ${story.noun(right)}`);
      });
}

export function whereabouts(trait: Trait): boolean {
  const { story, left, right, operator, isItem } = trait;
  const read = story.propertyOf(left);
  const isItsPlace = (node: Expression): boolean => isItem(node) || isItem(story.ownerOf(node, 'place', 'circle'));
  if (!right) return false;
  const steps = story.numberOf(right);
  if (left.kind === 'call' && left.callee.word === 'distance' && steps !== null) {
    const other = left.args.find((argument) => !isItsPlace(argument));
    if (!other || !left.args.some(isItsPlace)) return false;
    return tail(trait, () => unled(`${howMany(operator, steps, 'step')} from ${story.noun(other)}`));
  }
  const inside = operator === 'in' || (operator === '==' && read !== null);
  const outside = operator === 'not in' || (operator === '!=' && read !== null);
  if (!isItsPlace(left) || !(inside || outside)) return false;
  const among = story.meaningOf(right);
  if (inside && among?.is === 'named' && story.isList(right)) return Boolean((trait.phrase.noun = among.text));
  const isArea = /^(section|place|circle|area)$/.test(story.typeOf(right));
  const within = ({ lead, rest, text }: Words): Words =>
    led(story.typeOf(right) === 'card' ? 'in' : 'among', lead === 'all' ? `the ${rest}` : text);
  return tail(trait, () => {
    const where = isArea ? at(story, right) : within(story.refer(right));
    return outside ? unled(`not ${where.text}`) : where;
  });
}

export function contents(trait: Trait): boolean {
  const { story, isItem } = trait;
  const counted = countOf(story, trait);
  if (counted === null) return false;
  const { list, operator, amount } = counted;
  const node = story.resolve(list);
  if (isItem(story.ownerOf(node, 'hand')))
    return tail(trait, () => led('with', `${howMany(operator, amount, 'card', () => 'cards')} in hand`));
  const votes =
    node.kind === 'filter' && node.where && story.localOf(node.source)?.pickers && testOf(story, node.where, isItem);
  if (votes && isItem(votes.left) && votes.operator === '==')
    return tail(trait, () => unled(`chosen by ${howMany(operator, amount, 'player')}`));
  const link = node.kind === 'selection' || node.kind === 'filter' ? [node.at, node.of].find(isItem) : undefined;
  if (link === undefined) return false;
  const isAllPieces = node.kind === 'selection' && node.what.word === 'piece' && !(node.side ?? node.of ?? node.where);
  if (isAllPieces && operator === '==' && amount === 0) return adjective(trait, 'empty');
  return tail(trait, () => {
    const inner = story.phraseOf(node, link);
    const text = howMany(operator, amount, bare.bind(null, inner), () => many(inner));
    story.group = meansNone(operator, amount) ? null : node;
    return led('with', text);
  });
}
