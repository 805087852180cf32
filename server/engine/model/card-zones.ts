import type { Deck, State } from './state.ts';
import type { Card } from './values.ts';

export function deckZones({ top, bag, bottom, discards }: Deck<Card>): (readonly Card[])[] {
  return [top, bag, bottom, discards];
}

/** Every row that a card can lie in. */
export function cardZones(state: State): (readonly Card[])[] {
  return [
    state.resolving,
    state.permanents,
    state.lingering,
    state.spent,
    ...state.players.map(({ hand }) => hand),
    ...state.track.map(({ walkCard }) => (walkCard === null ? [] : [walkCard])),
    ...deckZones(state.arcanaDeck),
    ...deckZones(state.hellDeck),
  ];
}
