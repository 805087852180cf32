/** Lists as noun phrases: "enemy legions there", "each of your daemons", "a card in your hand". */
import type { Expression, ExpressionOf, Filters } from '../../../grammar/syntax/index.ts';
import { nounFor, type Discourse } from './discourse.ts';
import { plural, listed, withArticle, words } from '../../text/english.ts';
import { at, noun, owned, propertyOf, speakerOf } from './nouns.ts';
import { qualify } from './qualifiers.ts';

/** What follows the noun. It is told only when the phrase is, since each mention counts. */
export type Tail = (many: boolean) => string;

export interface Phrase {
  noun: string;
  readonly adjectives: string[];
  readonly tails: Tail[];
  yours: boolean;
  /** The whole list, where "all …" would not do. */
  whole?: () => string;
}

export function phraseFor(name: string, ...tails: Tail[]): Phrase {
  return { noun: name, adjectives: [], tails, yours: false };
}

export function isLand(phrase: Phrase): boolean {
  return phrase.noun === 'section' || phrase.noun === 'place';
}

export function ownedBy(story: Discourse, phrase: Phrase, owner: Expression): void {
  if (story.isYou(owner) && phrase.noun !== 'card') phrase.yours = true;
  else if (phrase.noun === 'card') phrase.tails.push(() => `in ${owned(story, owner, 'hand')}`);
  else if (isLand(phrase))
    phrase.tails.push(() => `controlled by ${noun(story, owner)}`.replace('controlled by them', 'they control'));
  else if (
    propertyOf(story, owner)?.name === 'owner' &&
    story.localOf(propertyOf(story, owner)?.object) === story.focus &&
    story.focus?.type === 'lieutenant'
  )
    phrase.tails.push(() => 'on his side');
  else phrase.tails.push(() => `of ${noun(story, owner).replace(/^them$/, 'theirs')}`);
}

function narrowed(story: Discourse, phrase: Phrase, node: Expression & Filters, skip?: Expression): Phrase {
  const side = node.side?.word;
  if (side === 'your' && phrase.noun === 'card') phrase.tails.push(() => 'in your hand');
  else if (side === 'your') phrase.yours = true;
  else if (side === 'enemy') phrase.adjectives.push(phrase.noun === 'player' ? 'other' : 'enemy');
  else if (side === 'neutral')
    phrase.adjectives.push(isLand(phrase) ? 'uncontrolled' : phrase.noun === 'hellhound' ? 'wild' : 'neutral');
  const { of, at: place, where } = node;
  if (of && of !== skip) ownedBy(story, phrase, of);
  if (place && place !== skip)
    phrase.tails.push(() => words(phrase.noun === 'player' && 'with a piece', at(story, place)));
  if (where) qualify(story, phrase, story.declaredAt(node), where);
  return { ...phrase, whole: undefined };
}

function phraseOfCall(story: Discourse, node: ExpressionOf<'call'>): Phrase | null {
  const meaning = story.meaningOf(node);
  const [first, ...rest] = node.args;
  if (meaning?.is !== 'function' || first === undefined) return null;
  const tail: Tail = () => meaning.word.english([first, ...rest], speakerOf(story));
  if (meaning.word.name === 'neighbours') return phraseFor('place', tail);
  if (meaning.word.name === 'random')
    return { ...phraseFor(phraseOf(story, first).noun, () => `among ${tail(true)}`), whole: () => tail(true) };
  const list = phraseOf(story, first);
  const phrase = { ...list, tails: [...list.tails, tail], whole: undefined };
  return phrase.noun === 'player' ? phrase : { ...phrase, whole: () => words(!phrase.yours && 'the', many(phrase)) };
}

/** `skip` is the `of` or `at` that the sentence has already said. */
export function phraseOf(story: Discourse, written: Expression, skip?: Expression): Phrase {
  const node = story.resolve(written);
  const meaning = story.meaningOf(node);
  const name = meaning?.is === 'kind' ? meaning.kind.name : nounFor(story.typeOf(node));
  if (node.kind === 'selection') return narrowed(story, phraseFor(name), node, skip);
  if (node.kind === 'filter') return narrowed(story, phraseOf(story, node.source), node, skip);
  if (meaning?.is === 'kind') return phraseFor(name);
  if (meaning?.is === 'named' && story.isList(node)) return phraseFor(meaning.text);
  if (!story.isList(node)) return phraseFor(name === 'circle' ? 'section' : name, () => at(story, node));
  const called = node.kind === 'call' ? phraseOfCall(story, node) : null;
  if (called !== null) return called;
  const whole = (): string => wholeOf(story, node);
  const inside = node.kind === 'pile' || (node.kind === 'member' && node.member.word === 'hand');
  const item = meaning?.is === 'local' ? story.nounOf(meaning.local) : node.kind === 'roll' ? 'die' : name;
  return { ...phraseFor(item, () => `${inside ? 'in' : 'among'} ${whole()}`), whole };
}

/** A list that has a name of its own. */
export function wholeOf(story: Discourse, node: Expression): string {
  const deck = (word: string): string => (word === 'hell' ? 'Hell' : 'Arcana');
  switch (node.kind) {
    case 'pile':
      return `the ${deck(node.deck.word)} ${node.part}`;
    case 'top': {
      const count = story.numberOf(node.count);
      const pile = `the ${deck(node.pile.deck.word)} deck`;
      if (count !== null) return `the top ${count === 1 ? 'card' : `${count} cards`} of ${pile}`;
      return `${speakerOf(story).counted(node.count, 'card')} from the top of ${pile}`;
    }
    case 'roll':
      story.preludes.push(`roll ${speakerOf(story).counted(node.count, 'die')}`);
      return 'the dice';
    case 'list':
      return node.items.length === 0
        ? 'nothing'
        : listed(
            node.items.map((item) => noun(story, item)),
            'and',
          );
    case 'binary':
      return `${noun(story, node.left)} ${node.operator === '+' ? 'and' : 'except'} ${noun(story, node.right)}`;
    default:
      return noun(story, node, 'object', false);
  }
}

function told(phrase: Phrase, isMany: boolean, first?: string): string {
  const tails = phrase.tails.map((tail) => tail(isMany));
  const linked = tails.map((tail, index) =>
    /^(with|that|whose) /.test(tail) && tails[index - 1]?.startsWith(tail.slice(0, 4))
      ? `and ${tail.replace(/^with /, '')}`
      : tail,
  );
  const adjectives = phrase.adjectives
    .filter((word) => word !== 'controlled' || !tails.includes('of another player'))
    .toSorted((first, second) => Number(first === 'enemy') - Number(second === 'enemy'));
  return words(...adjectives, isMany ? plural(phrase.noun) : phrase.noun, first, ...linked);
}

/** "enemy legions there", "your daemons". */
export function many(phrase: Phrase): string {
  return words(phrase.yours && 'your', told(phrase, true)).replace(/^([\w ]+?) of theirs/, 'their $1');
}

/** With no article, to follow a number or a word such as "random". */
export function bare(phrase: Phrase, isMany: boolean = false): string {
  return told(phrase, isMany, phrase.yours ? (isLand(phrase) ? 'you control' : 'of yours') : undefined);
}

export function one(phrase: Phrase): string {
  if (phrase.yours && !isLand(phrase)) return `one of ${many(phrase)}`;
  return withArticle(bare(phrase)).replace(/^an? \w+ among /, 'one of ');
}

export function each(phrase: Phrase): string {
  return phrase.yours && !isLand(phrase)
    ? `each of ${many(phrase)}`
    : `each ${bare(phrase)}`.replace(/^each \w+ among /, 'each of ');
}

export function all(phrase: Phrase): string {
  if (phrase.whole) return phrase.whole();
  return phrase.noun === 'player' ? each(phrase) : `all ${many(phrase)}`;
}

/** Whether the reader has just heard of this very selection, so that it is "them". */
export function isJustTold(story: Discourse, written: Expression): boolean {
  const [node, { group }] = [story.resolve(written), story];
  if (node.kind === 'top' && group?.kind === 'top')
    return (
      node.pile.deck.word === group.pile.deck.word &&
      story.numberOf(node.count) === story.numberOf(group.count) &&
      story.numberOf(node.count) !== 1
    );
  if (node.kind !== 'selection' || group?.kind !== 'selection' || node.where || group.where) return false;
  const same = (these?: Expression, those?: Expression): boolean =>
    these === those || (story.localOf(these) !== null && story.localOf(these) === story.localOf(those));
  return (
    node.what.word === group.what.word &&
    node.side?.word === group.side?.word &&
    same(node.of, group.of) &&
    same(node.at, group.at)
  );
}
