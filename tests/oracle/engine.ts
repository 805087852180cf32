/** All that the oracle takes from the engine: single steps, legality, defaults, and the raw options of a decision. */
import { acceptedTargets } from '../../server/engine/cards/targets.ts';
import { findChoice } from '../../server/engine/model/choices.ts';
import { NO_CHANCE, REROLL } from '../../server/engine/model/game.ts';
import { copyState } from '../../server/engine/model/state.ts';
import { Play } from '../../server/engine/play.ts';
import { isProtected, modifierOf } from '../../server/engine/stats.ts';
import { nextPhase } from '../../server/engine/turn.ts';

export { openBlock, scriptedAnswer } from '../../server/analysis/scenario/cursor.ts';
export { candidateMoves, defaultMove, isLegal, verbsOf } from '../../server/engine/legality.ts';
export { layoutOf } from '../../server/engine/layout.ts';
export { pendingDecision } from '../../server/engine/model/decisions.ts';
export { createState } from '../../server/engine/setup/create-state.ts';

export const isBetweenPhases = (state) => state.agenda.length === 0;

export function inNextPhase(state, first) {
  const next = copyState(state);
  new Play(next, NO_CHANCE).begin(state.phase === null ? first : nextPhase(state));
  return next;
}

function unasked() {
  throw new Error('The oracle pools no dice.');
}

/** The state after one step, or after `move` answers the pending decision. `oneOf` gives one of equally likely values. */
export function stepped(state, oneOf, move?) {
  const play = new Play(copyState(state), {
    die: (grain) => oneOf(grain.flatMap((result, below) => (result === REROLL ? [] : below + 1))),
    pick: (count) => oneOf([...Array(count).keys()]),
    explorer: { takesBatches: () => false, weigh: unasked },
    hearsIdle: true,
  });
  if (move) play.answer(move);
  else play.step();
  return play.state;
}

/** Each piece, card or value that the decision picks among, twins and all. */
export function optionsOf(state, decision) {
  const { kind, seat } = decision;
  if (kind === 'choose') return decision.options;
  if (kind === 'aim') return acceptedTargets(state, decision.casting);
  if (kind === 'reorder') return decision.cards;
  if (kind === 'action') return state.pieces.filter(({ owner }) => owner !== seat);
  if (kind === 'unpaid')
    return state.pieces.filter(({ owner, id }) => owner === seat && !decision.unpaid.some((left) => left.id === id));
  const { fighters, split, aims } = decision.declaration;
  return (aims.length < split ? fighters.slice(split) : fighters.slice(0, split)).map(({ piece }) => piece);
}

export const optionNamed = (state, decision, choice) => findChoice(optionsOf(state, decision), choice);

/** The parts of a state that change in place, and those that do not. No rule reads a step's chain. */
export function partsOf(state) {
  const { players, pieces, agenda } = state;
  const rest = Object.values(state).filter((part) => part !== players && part !== pieces && part !== agenda);
  return [rest, ...players.map(Object.values), pieces, agenda.map(({ rule }) => rule), agenda.map(({ data }) => data)];
}

/** The counters on a piece or a card, the lasting effects that name it, and what others do to it in battle. */
export function marksOn(state, thing) {
  const isIt = (other) => other === thing || (other?.type === 'piece' && other.id === thing.id);
  const counters = state.counters.filter(({ on }) => isIt(on)).map(({ name, count }) => [name, count]);
  const effects = state.effects.list.filter(({ bearer, locals }) => [bearer, locals].flat(Infinity).some(isIt));
  const stats = ['attack', 'save'].map((stat) => modifierOf(state, stat, thing));
  return [...counters, ...effects.map(({ def }) => def), [...stats, isProtected(state, thing, 'battle')]];
}

export const handOf = (state, seat) => state.players[seat].hand;
/** With no number, the newest copy goes. */
export const discardedBy = (state, { seat }, { card, skip = -1 }) =>
  handOf(state, seat)
    .filter(({ def }) => def === card)
    .at(skip);
export const playedBy = (state, decision, { card, skip = 0 }) => discardedBy(state, decision, { card, skip });
export const holderOf = (state, card) => state.players.findIndex(({ hand }) => hand.includes(card));
export const soulsOf = (state, seat) => state.players[seat].souls;
export const daemonsOf = (state, seat) => state.track.filter(({ owner }) => owner === seat).map(({ def }) => def);
export const piecesOf = (state, seat) => state.pieces.filter(({ owner }) => owner === seat);
