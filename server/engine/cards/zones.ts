/** Moving cards about. */
import { clearCounters } from '../changes/counters.ts';
import { updateDaemon } from '../changes/daemons.ts';
import { Likeness } from '../likeness.ts';
import { copiesInHand, holderOf, without } from '../model/card-zones.ts';
import type { ArcanaDef } from '../model/content.ts';
import { onceHeard, schedule, type Game, type Rolling } from '../model/game.ts';
import type { FromHand } from '../model/moves.ts';
import { playerAt } from '../model/players.ts';
import { SLOT } from '../model/program.ts';
import type { Deck, State } from '../model/state.ts';
import { playerRef, type Card, type Seat } from '../model/values.ts';
import { hellEvent, removePermanent } from './hell-cards.ts';
import { endLasting } from './lasting.ts';
import { byName, changeDeck, deckOf, discardCard, isArcana, isHellCard, settleTop, type DeckName } from './piles.ts';
import { runsDry } from './supplies.ts';
import { announce } from './triggers.ts';

export type Destination =
  { readonly zone: 'hand'; readonly seat: Seat } | { readonly zone: 'discards' | 'top' | 'bottom' | 'play' };

/** Each different card that the pending decision could play from a hand, of those that are wanted. */
export function cardsToPlay(state: State, seat: Seat, isWanted: (def: ArcanaDef) => boolean = () => true): FromHand[] {
  const { hand } = playerAt(state, seat);
  const cards: FromHand[] = [];
  let likeness: Likeness | undefined;
  hand.forEach((held, at) => {
    const { def } = held;
    if (!isWanted(def)) return;
    const before = at > 0 ? hand[at - 1] : undefined;
    if (before?.def === def && !def.spell.discerns && (likeness ??= Likeness.ofOptions(state)).alike(before, held))
      return;
    const skip = copiesInHand(state, seat, def).indexOf(held);
    cards.push(skip === 0 ? { card: def } : { card: def, skip });
  });
  return cards;
}

export function deckCards(state: State, name: DeckName): Card[] {
  const { top, bag, bottom } = deckOf(state, name);
  return [...top, ...bag, ...bottom];
}

export function peekDeck(game: Rolling, name: DeckName, count: number): Card[] {
  if (runsDry(game, name)) return [];
  changeDeck(game.state, name, (deck) => settleTop(game, deck, count));
  return deckOf(game.state, name).top.slice(0, Math.max(0, count));
}

export function shuffleDeck({ state }: Game, name: DeckName): void {
  const bag = deckCards(state, name).sort(byName);
  changeDeck(state, name, ({ discards }) => ({ top: [], bag, bottom: [], discards }));
}

/** Takes a card from wherever it is. All that lasts of it ends. */
function lift(game: Game, card: Card, deck: DeckName | null): void {
  const { state } = game;
  for (const player of state.players) player.hand = without(player.hand, card);
  const rest = ({ top, bag, bottom, discards }: Deck<Card>): Deck<Card> => ({
    top: without(top, card),
    bag: without(bag, card),
    bottom: without(bottom, card),
    discards: without(discards, card),
  });
  if (deck !== null) changeDeck(state, deck, rest);
  const walker = state.track.find(({ walkCard }) => walkCard === card);
  if (walker !== undefined) updateDaemon(state, walker.def, { walkCard: null });
  removePermanent(game, card);
  state.resolving = without(state.resolving, card);
  state.lingering = without(state.lingering, card);
  state.spent = without(state.spent, card);
  onceHeard(game, () => {
    endLasting(game, ({ locals, bearer }) => locals[SLOT.card] === card || bearer === card);
    clearCounters(state, card);
  });
}

function putCard(game: Game, card: Card, to: Destination): void {
  const { state } = game;
  if (card.def.type === 'variant') return;
  if (to.zone === 'hand' ? !isArcana(card) : to.zone === 'play' && !isHellCard(card)) return;
  const seat = holderOf(state, card);
  lift(game, card, seat === null ? card.def.type : null);
  if (card.copied) return game.driver.onEvent?.({ kind: 'expired', card });
  if (to.zone === 'hand' && isArcana(card)) {
    const player = playerAt(state, to.seat);
    player.hand = [...player.hand, card];
    game.driver.onEvent?.({ kind: 'drew', seat: to.seat, card, ...(seat !== null && { from: seat }) });
  } else if (to.zone === 'play' && isHellCard(card)) {
    state.resolving = [...state.resolving, card];
    schedule(game, hellEvent(card));
  } else if (to.zone === 'top') changeDeck(state, card.def.type, (deck) => ({ ...deck, top: [card, ...deck.top] }));
  else if (to.zone === 'bottom')
    changeDeck(state, card.def.type, (deck) => ({ ...deck, bottom: [...deck.bottom, card] }));
  else {
    discardCard(state, card);
    game.driver.onEvent?.(seat === null ? { kind: 'expired', card } : { kind: 'discarded', seat, card });
    if (seat !== null) announce(game, 'discarded', playerRef(seat));
  }
}

/** Cards put on top keep their order. Only Arcana cards go into a hand, and only Hell cards into play. */
export function putCards(game: Game, cards: readonly Card[], to: Destination): void {
  for (const card of to.zone === 'top' ? cards.toReversed() : cards) putCard(game, card, to);
}
