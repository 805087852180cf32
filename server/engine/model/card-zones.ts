/** Where cards lie. */
import type { ArcanaDef } from './content.ts';
import type { FromHand } from './moves.ts';
import { playerAt } from './players.ts';
import type { Deck, Spell, State } from './state.ts';
import type { Card, Seat, Value } from './values.ts';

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

export function without<Item extends Card>(cards: readonly Item[], card: Card): readonly Item[] {
  return (cards as readonly Card[]).includes(card) ? cards.filter((each) => each !== card) : cards;
}

export function holderOf(state: State, card: Card): Seat | null {
  const seat = state.players.findIndex(({ hand }) => hand.some((each) => each === card));
  return seat < 0 ? null : seat;
}

export function copiesInHand(state: State, seat: Seat, title: ArcanaDef): Card<ArcanaDef>[] {
  return playerAt(state, seat).hand.filter(({ def }) => def.key === title.key);
}

export function cardInHand(state: State, seat: Seat, { card, skip = 0 }: FromHand): Card<ArcanaDef> | undefined {
  let left = skip;
  return playerAt(state, seat).hand.find(({ def }) => def.key === card.key && left-- === 0);
}

export function findSpell(state: State, card: Value): Spell | null {
  return state.spells.findLast((spell) => spell.card === card) ?? null;
}

/** The row that a card lies in. Most that are asked about are in a hand. */
export function zoneOf(state: State, card: Card): readonly Card[] {
  const holds = (zone: readonly Card[]): boolean => zone.includes(card);
  return state.players.find(({ hand }) => holds(hand))?.hand ?? cardZones(state).find(holds) ?? [];
}

/** Which copy is meant, to spread at the end of a move: a spread of nothing is far the quickest. */
export function copyOf({ skip }: FromHand): Pick<FromHand, 'skip'> | undefined {
  return skip === undefined ? undefined : { skip };
}
