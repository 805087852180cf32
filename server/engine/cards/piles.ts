/** Decks and discards (G7). */
import { clearCounters } from '../changes/counters.ts';
import { lotOf, pickIndex } from '../chance/dice.ts';
import { Likeness } from '../likeness.ts';
import { nameOfOption } from '../model/choices.ts';
import type { ArcanaDef, DaemonDef, HellDef, LieutenantDef } from '../model/content.ts';
import type { Game, Lot, Rolling } from '../model/game.ts';
import type { Choice } from '../model/moves.ts';
import type { Deck, State } from '../model/state.ts';
import type { Card, Owner } from '../model/values.ts';

type Drawable = Card | ArcanaDef | DaemonDef | LieutenantDef;

export type DeckName = 'arcana' | 'hell';

function titleOf(item: Drawable): Card['def'] | DaemonDef | LieutenantDef {
  return item.type === 'card' ? item.def : item;
}

/** The order inside a bag. It is the same in every process and locale. */
export function byName(one: Drawable, other: Drawable): number {
  const first = titleOf(one).key;
  const second = titleOf(other).key;
  return first < second ? -1 : Number(first > second);
}

export function isArcana(card: Card): card is Card<ArcanaDef> {
  return card.def.type === 'arcana';
}

export function isHellCard(card: Card): card is Card<HellDef> {
  return card.def.type === 'hell';
}

export function deckOf(state: State, name: DeckName): Deck<Card> {
  return name === 'arcana' ? state.arcanaDeck : state.hellDeck;
}

/** `change` must only move this deck's own cards about. */
export function changeDeck(state: State, name: DeckName, change: (deck: Deck<Card>) => Deck<Card>): void {
  if (name === 'arcana') state.arcanaDeck = change(state.arcanaDeck) as State['arcanaDeck'];
  else state.hellDeck = change(state.hellDeck) as State['hellDeck'];
}

export function discardCard(state: State, card: Card): void {
  if (card.def.type === 'variant') return;
  clearCounters(state, card);
  if (card.copied) return;
  changeDeck(state, card.def.type, ({ top, bag, bottom, discards }) => ({
    top,
    bag,
    bottom,
    discards: [...discards, card],
  }));
}

/** Whether one copy in a bag can stand for the others. Running card code may hold a copy that no pending step names. */
function holdsOnlyTwins({ state, chain }: Game, bag: readonly Drawable[]): boolean {
  const cards = bag.filter((item) => item.type === 'card');
  if (cards.length < 2) return true;
  return chain === null && new Likeness(state).groups(cards).length === new Set(cards.map(titleOf)).size;
}

/** One of a sorted bag at random, and the rest. The bag must not be empty. */
export function takeFromBag<Item extends Drawable>(
  game: Rolling,
  bag: readonly Item[],
  lot: Lot = lotOf(game, 'order'),
): [Item | undefined, Item[]] {
  let onlyTwins: boolean | undefined;
  const areTwins = (): boolean => (onlyTwins ??= holdsOnlyTwins(game, bag));
  // A `draws` line has to say which copy it was, or it would not bring the same run about.
  const nameOf = (at: number): Choice => {
    const item = bag[at];
    if (item === undefined) return null;
    const isLaterCopy = at > 0 && item.type === 'card' && titleOf(bag[at - 1] ?? item) === item.def;
    return isLaterCopy && !areTwins() ? nameOfOption(bag, item) : titleOf(item);
  };
  const index = pickIndex(game, bag.length, nameOf, game.driver.explorer === undefined || areTwins(), lot);
  return [bag[index], bag.filter((_, at) => at !== index)];
}

/** Settles which cards are the top `count`, as far as the deck goes. */
export function settleTop<Item extends Drawable>(game: Rolling, deck: Deck<Item>, count: number): Deck<Item> {
  let { top, bag, bottom } = deck;
  while (top.length < count && bag.length > 0) {
    const [item, rest] = takeFromBag(game, bag);
    if (item !== undefined) top = [...top, item];
    bag = rest;
  }
  if (top.length < count) [top, bottom] = [[...top, ...bottom], []];
  return { top, bag, bottom, discards: deck.discards };
}

/** The top item, if there is one even in the discards, and the deck without it. */
export function drawFrom<Item extends Drawable>(
  game: Rolling,
  deck: Deck<Item>,
  taker?: Owner,
): [Item | undefined, Deck<Item>] {
  const isEmpty = deck.top.length + deck.bag.length + deck.bottom.length === 0;
  const filled = isEmpty ? { ...deck, bag: deck.discards.toSorted(byName), discards: [] } : deck;
  if (filled.top.length === 0 && filled.bag.length > 0) {
    const [item, bag] = takeFromBag(game, filled.bag, lotOf(game, 'draw', taker));
    return [item, { top: filled.top, bag, bottom: filled.bottom, discards: filled.discards }];
  }
  const { top, bag, bottom, discards } = settleTop(game, filled, 1);
  return [top[0], { top: top.slice(1), bag, bottom, discards }];
}
