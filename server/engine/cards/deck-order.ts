/** Reading a shuffled deck in order is chance. What is read stays so, and no more is settled than is read. */
import type { Rolling } from '../model/game.ts';
import { PlayError } from '../model/play-error.ts';
import type { Deck, State } from '../model/state.ts';
import type { Card, Value } from '../model/values.ts';
import { changeDeck, deckOf, settleTop, takeFromBag, type DeckName } from './piles.ts';
import { deckCards } from './zones.ts';

function settleBottom(game: Rolling, deck: Deck<Card>): Deck<Card> {
  const [card, bag] = takeFromBag(game, deck.bag);
  return { ...deck, bag, bottom: card === undefined ? deck.bottom : [card, ...deck.bottom] };
}

/** A question has no game, and so can read only an order that leaves no doubt. */
function requireNoDoubt(cards: readonly Card[]): void {
  if (cards.some(({ def }) => def !== cards[0]?.def)) throw new PlayError('unknown order');
}

export function deckInOrder(state: State, game: Rolling | null, name: DeckName): Card[] {
  if (game === null) requireNoDoubt(deckOf(state, name).bag);
  else changeDeck(state, name, (deck) => settleTop(game, deck, deck.top.length + deck.bag.length));
  return deckCards(state, name);
}

/** The first or the last of those cards of a deck that `list` gives. */
export function endOfDeck(
  state: State,
  game: Rolling | null,
  name: DeckName,
  end: 0 | -1,
  list: () => readonly Value[],
): Value {
  for (;;) {
    const listed = list();
    const card = listed.at(end) ?? null;
    const unsettled = deckOf(state, name).bag.filter((each) => listed.includes(each));
    if (unsettled.length < 2 || !unsettled.some((each) => each === card)) return card;
    if (game === null) {
      requireNoDoubt(unsettled);
      return card;
    }
    changeDeck(state, name, (deck) =>
      end === 0 ? settleTop(game, deck, deck.top.length + 1) : settleBottom(game, deck),
    );
  }
}
