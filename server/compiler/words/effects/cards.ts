/** Effects that move and show cards. */
import type { Expression } from '../../../../grammar/syntax/index.ts';
import { putCards, reorderTop, shuffleDeck, type Destination } from '../../../engine/effects.ts';
import { drawArcana, type Expression as Closure } from '../../../engine/index.ts';
import { does, order } from '../../../text/clauses.ts';
import type { Operands } from '../../cards/operands.ts';
import { effect, type Run } from './effect-word.ts';

function putting(cards: Expression, operands: Operands, where: Closure<Destination | null>, kept?: 'in order'): Run {
  const moved = operands.cards(cards, kept);
  return (game, scope) => {
    const [chosen, destination] = [moved(scope), where(scope)];
    if (destination !== null && chosen.length > 0) putCards(game, chosen, destination);
  };
}

function destinationOf(into: Expression, operands: Operands): Closure<Destination | null> {
  if (into.kind === 'name' && into.name.word === 'play') return () => ({ zone: 'play' });
  if (into.kind === 'pile' && into.part === 'discards') {
    operands.deck(into);
    return () => ({ zone: 'discards' });
  }
  if (into.kind === 'member' && into.member.word === 'hand') {
    const player = operands.handOwner(into);
    return (scope) => {
      const seat = player(scope);
      return seat === null ? null : { zone: 'hand', seat };
    };
  }
  operands.refusePlacing(into);
  return () => null;
}

export const CARD_EFFECTS = {
  draw: effect({
    form: 'draw <count:N> cards [for <for:P>]',
    example: 'draw 2 cards for you',
    help: 'You draw Arcana cards, or that player does, or each of a list. No Disfavour Roll is needed.',
    rule: 'G7',
    stirs: ['drew'],
    compile(node, operands) {
      const count = operands.amount(node.count, { limit: 'repeats', what: 'cards in one draw' });
      const players = operands.seatsOrYou(node.for, 'for');
      return (game, scope) => {
        const drawn = count(scope);
        for (const seat of players(scope)) if (drawn > 0) drawArcana(game, seat, drawn);
      };
    },
    english: (node, say) => does(say.subject(node.for), 'draw', say.counted(node.count, 'card')),
  }),
  discard: effect({
    form: 'discard <subject:CARDS>',
    example: 'discard random(foe.hand)',
    help: 'Puts cards into their discards, from a hand, a deck or play. All that lasts on a discarded card ends.',
    stirs: ['discarded'],
    isTame: true,
    compile: ({ subject }, operands) => putting(subject, operands, () => ({ zone: 'discards' })),
    english({ subject }, say) {
      const holder = say.holderOf(subject);
      return holder
        ? does(say.subject(holder), 'discard', say.noun(subject))
        : { ...say.suffers(subject, 'discard', 'discarded'), active: 'discard' };
    },
    discarded: ({ subject }) => subject,
  }),
  putInto: effect({
    form: 'put <cards:CARDS> into <into:P.hand|arcana discards|hell discards|play>',
    example: 'put prize into you.hand',
    help: 'Moves cards from wherever they are. Only Arcana cards go into a hand, and only Hell cards into play, where their event happens.',
    stirs: ['drew', 'cast'],
    compile: ({ cards, into }, operands) =>
      putting(cards, operands, destinationOf(into, operands), into.kind === 'pile' ? undefined : 'in order'),
    english({ cards, into }, say) {
      return order('put', say.noun(cards), 'into', into.kind === 'name' ? 'play' : say.noun(into));
    },
  }),
  putOn: effect({
    form: 'put <cards:CARDS> on <side=top|bottom> of <pile:arcana|hell deck>',
    example: 'put prize on top of arcana deck',
    help: 'Moves cards onto or under their deck.',
    compile({ cards, side, pile }, operands) {
      operands.deck(pile, 'deck');
      return putting(cards, operands, () => ({ zone: side }), 'in order');
    },
    english: ({ cards, side, pile }, say) =>
      order('put', `${say.noun(cards)} ${side === 'top' ? 'on top of' : 'at the bottom of'} ${say.noun(pile)}`),
  }),
  reveal: effect({
    form: 'reveal <cards:CARDS> [to <to:P>]',
    example: 'reveal top 3 of hell deck to you',
    help: 'Shows cards to a player, or to all. They stay where they are.',
    isTame: true,
    compile({ cards, to }, operands) {
      const shown = operands.cards(cards);
      const viewers = to ? operands.seats(to) : (): null[] => [null];
      return (game, scope) => {
        const [seen, seats] = [shown(scope), viewers(scope)];
        for (const seat of seats) game.driver.onEvent?.({ kind: 'revealed', cards: seen, to: seat });
      };
    },
    english: ({ cards, to }, say) =>
      to === undefined ? order('reveal', say.noun(cards)) : does(say.subject(to), 'look', `at ${say.noun(cards)}`),
  }),
  reorder: effect({
    form: 'reorder <cards:CARDS> [by <by:P>]',
    example: 'reorder top 3 of hell deck by you',
    help: 'You, or that player, put cards on top of their deck in any order. The first that is chosen ends up on top.',
    isTame: true,
    compile({ cards, by }, operands) {
      const [moved, chooser] = [operands.cards(cards), operands.chooser(by)];
      return (game, scope) => {
        const [ordered, seat] = [moved(scope), chooser(scope)];
        if (seat !== null && ordered.length > 0) reorderTop(game, ordered, seat);
      };
    },
    english: ({ cards, by }, say) => does(say.subject(by), 'put', say.noun(cards), 'back in any order'),
  }),
  shuffle: effect({
    form: 'shuffle <subject:arcana|hell deck>',
    example: 'shuffle arcana deck',
    help: 'Shuffles a deck, without its discards.',
    isTame: true,
    compile({ subject }, operands) {
      const deck = operands.deck(subject, 'deck');
      return (game) => shuffleDeck(game, deck);
    },
    english: ({ subject }, say) => order('shuffle', say.noun(subject)),
  }),
};
