/** Lists as noun phrases: "enemy legions there", "each of your daemons", "a card in your hand". */
import type { Expression, ExpressionOf, Filters } from '../../../grammar/syntax/index.ts';
import { order } from '../../text/clauses.ts';
import { listed } from '../../text/english.ts';
import { followed, led, unled, type Words } from '../../text/phrases.ts';
import { counted } from './amounts.ts';
import { nounFor, type Discourse, type Said } from './discourse.ts';
import { AMONG_THE_DICE, isLand, many, phraseFor, THE_DICE, type Phrase, type Tail } from './phrase.ts';
import { qualify } from './qualifiers.ts';
import { at } from './references.ts';
import { testOf } from './relations.ts';
import { speakerOf } from './speaker.ts';
import { ownedBy } from './ties.ts';

function narrowed(story: Discourse, phrase: Phrase, node: Expression & Filters, said: Said): Phrase {
  const side = node.side?.word;
  if (side === 'your' && phrase.noun === 'card') phrase.tails.push(() => led('in', 'your hand'));
  else if (side === 'your') phrase.yours = true;
  else if (side === 'enemy') phrase.adjectives.push(phrase.noun === 'player' ? 'other' : 'enemy');
  else if (side === 'neutral')
    phrase.adjectives.push(isLand(phrase) ? 'uncontrolled' : phrase.noun === 'hellhound' ? 'wild' : 'neutral');
  const { of, at: place, where } = node;
  if (of && !said.includes(of)) ownedBy(story, phrase, of);
  if (place && !said.includes(place))
    phrase.tails.push(() =>
      phrase.noun === 'player' ? led('with', `a piece ${at(story, place).text}`) : at(story, place),
    );
  if (where && !said.includes(where)) qualify(story, phrase, story.declaredAt(node), where);
  return { ...phrase, whole: undefined };
}

function phraseOfCall(story: Discourse, node: ExpressionOf<'call'>): Phrase | null {
  const meaning = story.meaningOf(node);
  const [first, ...rest] = node.args;
  if (meaning?.is !== 'function' || first === undefined) return null;
  const tail: Tail = () => meaning.word.english([first, ...rest], speakerOf(story));
  if (meaning.word.name === 'neighbours') return { ...phraseFor('place', tail), beside: tail };
  if (meaning.word.name === 'random')
    return { ...phraseFor(story.phraseOf(first).noun, () => led('among', tail(true).text)), whole: () => tail(true) };
  const list = story.phraseOf(first);
  const phrase = { ...list, tails: [...list.tails, tail], whole: undefined };
  return phrase.noun === 'player' ? phrase : { ...phrase, whole: () => led(phrase.yours ? '' : 'the', many(phrase)) };
}

/** `doomed where not it.in_play`, straight after `destroy doomed`. */
function isOfTheFallen(story: Discourse, node: ExpressionOf<'filter'>): boolean {
  if (!node.where || (node.side ?? node.of ?? node.at) || !story.isThe(story.justDestroyed)(node.source)) return false;
  const { left, operator, right } = testOf(story, node.where);
  return right === null && operator === '!=' && story.isThe(story.declaredAt(node))(story.ownerOf(left, 'in_play'));
}

export function phraseOfList(story: Discourse, written: Expression, said: Said): Phrase {
  const node = story.resolve(written);
  const meaning = story.meaningOf(node);
  const name = meaning?.is === 'kind' ? meaning.kind.name : nounFor(story.typeOf(node));
  if (node.kind === 'selection') return narrowed(story, phraseFor(name), node, said);
  if (node.kind === 'filter') {
    if (isOfTheFallen(story, node))
      return phraseFor(story.phraseOf(node.source).noun, () => unled('destroyed this way'));
    const phrase = narrowed(story, story.phraseOf(node.source), node, said);
    const test = node.where && !node.of && !node.at && testOf(story, node.where, story.isThe(story.declaredAt(node)));
    const isRest = test && test.operator === '!=' && story.isThe(story.declaredAt(node))(test.left);
    const rest = isRest ? remainderOf(story, node.source, test.right) : null;
    return rest ? { ...phrase, whole: () => rest } : phrase;
  }
  if (meaning?.is === 'kind') return phraseFor(name);
  if (meaning?.is === 'named' && story.isList(node)) return phraseFor(meaning.text);
  if (!story.isList(node)) return phraseFor(name === 'circle' ? 'section' : name, () => at(story, node));
  const called = node.kind === 'call' ? phraseOfCall(story, node) : null;
  if (called !== null) return called;
  const whole = (): Words => wholeOf(story, node);
  const inside = node.kind === 'pile' || (node.kind === 'member' && node.member.word === 'hand');
  const item = meaning?.is === 'local' ? story.nounOf(meaning.local) : node.kind === 'roll' ? 'die' : name;
  const isOldHand = item === 'card' && meaning?.is === 'local' && story.isRecalled(meaning.local);
  const within = (list: Words): Words =>
    list === THE_DICE ? AMONG_THE_DICE : led(inside || isOldHand ? 'in' : 'among', list.text);
  return { ...phraseFor(item, () => within(whole())), whole };
}

/** "the rest of those cards", once the only thing of their kind has been taken out of a list that has a name. */
function remainderOf(story: Discourse, list: Expression, taken: Expression | null): Words | null {
  const [only] = taken?.kind === 'list' ? (taken.items.length === 1 ? taken.items : []) : [taken ?? undefined];
  const [whole, item] = [story.localOf(list), story.localOf(only)];
  if (whole === null || item === null || !story.isChosen(item) || story.hasRival(item)) return null;
  return story.nounOf(item) === story.nounOf(whole) ? led('the', `rest of ${story.noun(list)}`) : null;
}

function allBut(story: Discourse, list: Expression, taken: Expression): Words {
  const whole = story.refer(list);
  story.changeSubject();
  return followed(whole, `except ${story.noun(taken)}`);
}

/** A list that has a name of its own. */
export function wholeOf(story: Discourse, node: Expression): Words {
  const deck = (word: string): string => (word === 'hell' ? 'Hell' : 'Arcana');
  switch (node.kind) {
    case 'pile':
      return led('the', `${deck(node.deck.word)} ${node.part}`);
    case 'top': {
      const count = story.numberOf(node.count);
      const pile = `the ${deck(node.pile.deck.word)} deck`;
      if (count !== null) return led('the', `top ${count === 1 ? 'card' : `${count} cards`} of ${pile}`);
      return unled(`${counted(story, node.count, 'card')} from the top of ${pile}`);
    }
    case 'roll':
      story.preludes.push(order('roll', counted(story, node.count, 'die')));
      return THE_DICE;
    case 'list': {
      const [one, other, third] = node.items;
      const both = one && other && !third ? story.pairOf(one, other) : null;
      if (both !== null) return led('the', `two ${both}`);
      const [first = unled('nothing'), ...others] = node.items.map((item) => story.refer(item));
      const names = (head: string): string => listed([head, ...others.map(({ text }) => text)], 'and');
      return first.rest === '' && others.length > 0 ? unled(names(first.text)) : led(first.lead, names(first.rest));
    }
    case 'binary':
      if (node.operator === '+') return followed(story.refer(node.left), `and ${story.noun(node.right)}`);
      return remainderOf(story, node.left, node.right) ?? allBut(story, node.left, node.right);
    default:
      return story.refer(node, 'object', false);
  }
}
