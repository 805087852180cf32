/** Code that reads the order of a list. It can tell twins apart, and it meets chance in a shuffled deck. */
import type { Expression as Syntax, Pile } from '../../../grammar/syntax/index.ts';
import { endOfDeck } from '../../engine/effects.ts';
import type { Expression } from '../../engine/index.ts';
import { DECK_WORDS } from '../words/choices.ts';
import { itemsOf } from '../words/readers.ts';
import { fits, isListType, itemType, type ValueType } from '../words/types.ts';
import type { Environment } from './environment.ts';
import { findWord } from './require-word.ts';
import type { Draft, Term } from './term.ts';

export function mayHaveTwins(type: ValueType): boolean {
  const item = itemType(type);
  return item === 'thing' || (item !== 'none' && (fits(item, 'piece') || fits(item, 'card')));
}

/** `random` gives cards in an order of its own. */
export function keepsDeckOrder({ type, meaning }: Draft): boolean {
  const isSample = meaning?.is === 'function' && meaning.word.name === 'random';
  return isListType(type) && mayHaveTwins(type) && !isSample;
}

export function readInOrder(env: Environment, { type, decks = [] }: Term): void {
  if (isListType(type) && mayHaveTwins(type)) env.compilation.orders++;
  for (const reading of decks) reading.isOrdered = true;
}

/** The deck that a list is, or is narrowed from. */
function deckBehind(node: Syntax): Pile | null {
  if (node.kind === 'filter') return deckBehind(node.source);
  return node.kind === 'pile' && node.part === 'deck' ? node : null;
}

/** The first item of a list, or with -1 the last. */
export function endOfList(env: Environment, node: Syntax, list: Term, end: 0 | -1): Expression {
  const pile = deckBehind(node);
  const deck = pile && findWord(pile.deck, DECK_WORDS)?.value;
  readInOrder(env, deck ? { ...list, decks: [] } : list);
  if (!deck) return (scope) => itemsOf(list.run(scope)).at(end) ?? null;
  const isQuestion = env.question !== null;
  return (scope) => endOfDeck(scope.state, isQuestion ? null : scope.game, deck, end, () => itemsOf(list.run(scope)));
}
