/** Puts back what a setup says that cards remember: lasting effects and counters. */
import { addLasting, isThing, noteDeparture } from '../cards/lasting.ts';
import { setCounters } from '../changes/counters.ts';
import { findChoice, isNthCard, isQuery } from '../model/choices.ts';
import type { Game } from '../model/game.ts';
import type { Choice } from '../model/moves.ts';
import { SLOT } from '../model/program.ts';
import type { LastingSetup, Setup, SetupValue } from '../model/setup.ts';
import type { State } from '../model/state.ts';
import { isA, isTagged, type Card, type Value } from '../model/values.ts';

/** The cards that a setup can name, in the order that tells copies apart. */
export function cardsInSight(state: State): Card[] {
  const hands = state.players.flatMap(({ hand }) => hand);
  return [
    ...state.permanents,
    ...state.lingering,
    ...hands,
    ...state.arcanaDeck.discards,
    ...state.hellDeck.discards,
    ...state.table.variants,
  ];
}

function valueOfChoice(state: State, choice: Choice): Value {
  if (isQuery(choice)) return findChoice(state.pieces, choice) ?? null;
  if (isNthCard(choice)) return findChoice(cardsInSight(state), choice) ?? null;
  if (isA('arcana', choice) || isA('hell', choice) || isA('variant', choice))
    return findChoice(cardsInSight(state), choice) ?? choice;
  return choice;
}

function valueOf(state: State, written: SetupValue): Value {
  const isListed = (value: SetupValue): value is readonly Choice[] => Array.isArray(value);
  return isListed(written) ? written.map((item) => valueOfChoice(state, item)) : valueOfChoice(state, written);
}

function holderOf(state: State, { holder, instance, copied }: LastingSetup): Value {
  if (isQuery(holder) || isNthCard(holder) || !isTagged(holder) || (holder.type !== 'arcana' && holder.type !== 'hell'))
    return valueOfChoice(state, holder);
  const permanent = findChoice(state.permanents, holder);
  if (permanent !== undefined) return permanent;
  const known = state.lingering.filter(({ def }) => def.key === holder.key)[instance];
  if (known !== undefined) return known;
  const card: Card = { type: 'card', def: holder, ...(copied && { copied }) };
  state.lingering = [...state.lingering, card];
  return card;
}

export function restoreMemory(game: Game, setup: Setup): void {
  const { state } = game;
  for (const lasting of setup.lasting) {
    const locals = new Array<Value>(Math.max(SLOT.card, SLOT.source, ...lasting.locals.keys()) + 1).fill(null);
    locals[SLOT.card] = holderOf(state, lasting);
    for (const [slot, written] of lasting.locals) locals[slot] = valueOf(state, written);
    const bearer = valueOfChoice(state, lasting.bearer);
    addLasting(game, lasting.def, locals, isThing(bearer) ? bearer : null);
  }
  for (const { def } of state.eliminated) noteDeparture(state, def);
  for (const { on, name, count } of setup.counters) {
    const thing = valueOfChoice(state, on);
    if (isThing(thing)) setCounters(state, thing, name, count);
  }
}
