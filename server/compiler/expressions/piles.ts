/** Decks and discards. */
import type { ExpressionOf, Pile } from '../../../grammar/syntax/index.ts';
import { deckCards, deckInOrder, peekDeck } from '../../engine/effects.ts';
import { DECK_WORDS } from '../words/choices.ts';
import { listOf } from '../words/types.ts';
import { byChance } from './dice.ts';
import type { Environment } from './environment.ts';
import { amountOf } from './limits.ts';
import { requireWord } from './require-word.ts';
import { UNKNOWN, type DeckReading, type Draft } from './term.ts';

export function deckOf(env: Environment, pile: Pile): 'arcana' | 'hell' | null {
  return requireWord(env, pile.deck, DECK_WORDS, 'deck of cards')?.value ?? null;
}

export function compilePile(env: Environment, pile: Pile): Draft {
  const deck = deckOf(env, pile);
  if (deck === null) return UNKNOWN;
  env.compilation.reads++;
  if (pile.part === 'deck') {
    const reading: DeckReading = { isOrdered: false };
    env.compilation.deckReadings.push(reading);
    const isQuestion = env.question !== null;
    env.compilation.rolls += Number(!isQuestion);
    const run: Draft['run'] = ({ state, game }) =>
      reading.isOrdered ? deckInOrder(state, isQuestion ? null : game, deck) : deckCards(state, deck);
    return { type: listOf('card'), run };
  }
  return { type: listOf('card'), run: ({ state }) => (deck === 'arcana' ? state.arcanaDeck : state.hellDeck).discards };
}

export function compileTop(env: Environment, node: ExpressionOf<'top'>): Draft {
  const count = amountOf(env, node.count, '`top`', { limit: 'repeats', what: 'cards at once' });
  const deck = deckOf(env, node.pile);
  if (deck === null) return UNKNOWN;
  const type = listOf('card');
  if (node.pile.part === 'deck')
    return { type, run: byChance(env, node, (game, scope) => peekDeck(game, deck, count(scope))) };
  env.compilation.context.report('impossible-effect', node, {
    title: 'The discards have no top, since their order does not count',
    hint: `write \`choose c from ${deck} discards\`, or \`random(${deck} discards)\`.`,
  });
  return UNKNOWN;
}
