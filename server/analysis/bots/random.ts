/** The bot that makes any legal move. */
import {
  candidateMoves,
  cardsToPlay,
  castMoves,
  defaultMove,
  describePiece,
  isLegal,
  playerAt,
  verbsOf,
  type Decision,
  type Move,
  type State,
  type Verb,
} from '../../engine/index.ts';

/** A random whole number from 0 up to, but not including, `count`. */
export type RandomBelow = (count: number) => number;

function takeAny<Item>(items: Item[], luck: RandomBelow): Item | undefined {
  const at = items.length > 1 ? luck(items.length) : 0;
  const [taken, last] = [items[at], items.pop()];
  if (last !== undefined && at < items.length) items[at] = last;
  return taken;
}

function* shuffled<Item>(items: Item[], luck: RandomBelow): Generator<Item> {
  for (let item = takeAny(items, luck); item !== undefined; item = takeAny(items, luck)) yield item;
}

/** Where there are hundreds of moves, the piece or the card is picked first, so that the rest are never made. */
function* proposals(state: State, decision: Decision, verb: Verb, fallback: Move, luck: RandomBelow): Generator<Move> {
  const { seat } = decision;
  if (verb === 'disband' || verb === 'convert' || verb === 'neutralize') {
    const enemies = state.pieces.filter(({ owner }) => owner !== seat);
    const bribe = luck(playerAt(state, seat).souls + 1);
    for (const piece of shuffled(enemies.slice(), luck)) yield { verb, target: describePiece(enemies, piece), bribe };
  } else if (verb === 'cast' && decision.kind === 'action') {
    for (const held of shuffled(cardsToPlay(state, seat), luck)) {
      if (held.card.timing === 'action') yield* shuffled(castMoves(state, seat, decision.daemon, held), luck);
    }
  } else {
    const moves = candidateMoves(state, decision, verb);
    if (verb === fallback.verb) moves.push(fallback);
    yield* shuffled(moves, luck);
  }
}

/** It picks the verb first, so that a hundred ways to march do not drown the one way to atone. */
export function randomMove(state: State, decision: Decision, luck: RandomBelow): Move {
  const fallback = defaultMove(state, decision);
  const verbs = [...verbsOf(decision)];
  for (let verb = takeAny(verbs, luck); verb !== undefined; verb = takeAny(verbs, luck)) {
    const moves = proposals(state, decision, verb, fallback, luck);
    for (const move of moves) if (move === fallback || isLegal(state, decision, move)) return move;
  }
  return fallback;
}

export function randomBot(luck: RandomBelow): (state: State, decision: Decision) => Move {
  return (state, decision) => randomMove(state, decision, luck);
}
