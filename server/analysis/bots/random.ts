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
} from '../../engine/index.ts';
import type { Decision, Move, State, Verb } from '../../engine/index.ts';

/** A random whole number from 0 up to, but not including, `count`. */
export type RandomBelow = (count: number) => number;

function takeAny<Item>(items: Item[], luck: RandomBelow): Item | undefined {
  const at = items.length > 1 ? luck(items.length) : 0;
  const taken = items.at(at);
  const last = items.pop();
  if (last !== undefined && at < items.length) items[at] = last;
  return taken;
}

/** Tries the items in a random order, and gives the first move that one yields. It uses the list up. */
function firstOfAny<Item>(
  items: Item[],
  luck: RandomBelow,
  moveOf: (item: Item) => Move | undefined,
): Move | undefined {
  for (let item = takeAny(items, luck); item !== undefined; item = takeAny(items, luck)) {
    const move = moveOf(item);
    if (move !== undefined) return move;
  }
  return undefined;
}

/** Where there are hundreds of moves, the piece or the card is picked first, so that the rest are never made. */
function anyWithVerb(
  state: State,
  decision: Decision,
  verb: Verb,
  fallback: Move,
  luck: RandomBelow,
): Move | undefined {
  const { seat } = decision;
  const ifLegal = (move: Move): Move | undefined =>
    move === fallback || isLegal(state, decision, move) ? move : undefined;
  if (verb === 'disband' || verb === 'convert' || verb === 'neutralize') {
    const enemies = state.pieces.filter(({ owner }) => owner !== seat);
    const bribe = luck(playerAt(state, seat).souls + 1);
    return firstOfAny(enemies.slice(), luck, (piece) =>
      ifLegal({ verb, target: describePiece(enemies, piece), bribe }),
    );
  }
  if (verb === 'cast' && decision.kind === 'action') {
    return firstOfAny(cardsToPlay(state, seat), luck, (held) =>
      held.card.timing === 'action'
        ? firstOfAny(castMoves(state, seat, decision.daemon, held), luck, ifLegal)
        : undefined,
    );
  }
  const moves = candidateMoves(state, decision, verb);
  if (verb === fallback.verb) moves.push(fallback);
  return firstOfAny(moves, luck, ifLegal);
}

/** It picks the verb first, so that a hundred ways to march do not drown the one way to atone. */
export function randomMove(state: State, decision: Decision, luck: RandomBelow): Move {
  const fallback = defaultMove(state, decision);
  return (
    firstOfAny(verbsOf(decision).slice(), luck, (verb) => anyWithVerb(state, decision, verb, fallback, luck)) ??
    fallback
  );
}

export function randomBot(luck: RandomBelow): (state: State, decision: Decision) => Move {
  return (state, decision) => randomMove(state, decision, luck);
}
