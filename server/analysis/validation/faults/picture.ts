/** A position, less what is a card's own affair. The Keyer does the seeing, so all that is not named here is in it. */
import { isTurnMark, SLOT, type Card, type Deck, type Keyer, type State } from '../../../engine/index.ts';
import { isSubject, type Subject } from './subject.ts';

/** Only pictures from one Keyer can be compared. */
export function pictureOf(state: State, subject: Subject, keyer: Keyer): string {
  const others = <Item extends Card>(cards: readonly Item[]): Item[] =>
    cards.filter((card) => !isSubject(subject, card));
  const piles = <Item extends Card>(deck: Deck<Item>): Deck<Item> => ({
    ...deck,
    top: others(deck.top),
    bag: others(deck.bag),
    bottom: others(deck.bottom),
    discards: others(deck.discards),
  });
  const rest: State = {
    ...state,
    players: state.players.map((player) => ({ ...player, hand: others(player.hand) })),
    arcanaDeck: piles(state.arcanaDeck),
    hellDeck: piles(state.hellDeck),
    permanents: others(state.permanents),
    resolving: others(state.resolving),
    lingering: others(state.lingering),
    spent: others(state.spent),
    // The card's own blocks count only where they bite.
    effects: {
      ...state.effects,
      list: state.effects.list.filter(({ locals }) => !isSubject(subject, locals[SLOT.card])),
    },
    counters: [],
    // Playing any card moves these on.
    spells: [],
    agenda: [],
  };
  // Counters stand in the order of their last change, which means nothing.
  const counters = state.counters
    .filter((counter) => !isTurnMark(counter) && !isSubject(subject, counter.on))
    .map((counter) => keyer.key(rest, counter));
  return JSON.stringify([keyer.key(rest), ...counters.sort()]);
}
