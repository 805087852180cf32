/** A player puts cards back on their deck in an order of their choice. */
import { without } from '../model/card-zones.ts';
import { findChoice } from '../model/choices.ts';
import { ask, type DecisionRule } from '../model/decisions.ts';
import type { Game } from '../model/game.ts';
import type { Card, Seat } from '../model/values.ts';
import { chooseMove, chooseMoves } from './frames.ts';
import { putCards } from './zones.ts';

export function reorderTop(game: Game, cards: readonly Card[], seat: Seat, chosen: readonly Card[] = []): void {
  if (cards.length > 1) ask(game, { kind: 'reorder', seat, cards, chosen });
  else putCards(game, [...chosen, ...cards], { zone: 'top' });
}

/** The first choice goes on top, and the last card needs none. */
export const reorderRule: DecisionRule<'reorder', 'choose'> = {
  verbs: ['choose'],
  compels: true,
  subject: (_, { cards }, { choice }) => findChoice(cards, choice),
  fallback: (_, { cards }) => chooseMove(cards, cards[0] ?? null),
  candidates: (state, { cards }) => chooseMoves(state, cards, null),
  check(_, { cards }, { choice }, refusals) {
    if (findChoice(cards, choice) === undefined) refusals.push({ rule: null, reason: 'not an option', about: cards });
  },
  apply(game, { seat, cards, chosen }, { choice }) {
    const card = findChoice(cards, choice);
    if (card !== undefined) reorderTop(game, without(cards, card), seat, [...chosen, card]);
  },
};
