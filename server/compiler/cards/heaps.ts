/** What `give`, `take`, `transfer` and `may pay` count in: a resource or a counter. */
import type { Name } from '../../../grammar/syntax/index.ts';
import { addCounters, addResource, updatePiece } from '../../engine/effects.ts';
import { countersOn, livePiece, playerAt, withinLimit } from '../../engine/index.ts';
import type { Game, Resource, Scope, State, Thing } from '../../engine/index.ts';
import type { Environment } from '../expressions/environment.ts';
import { counterSymbol } from '../expressions/members.ts';
import { namedHeap, type NamedHeap } from '../expressions/named-heaps.ts';
import { findWord } from '../expressions/require-word.ts';
import type { Candidate } from '../names/symbols.ts';
import { RESOURCE_WORDS } from '../words/choices.ts';
import { symbolOf } from '../words/word.ts';

export interface Heap {
  readonly heldBy: 'player' | 'piece' | 'thing';
  /** `scope` says which heap it is, where a parameter names it. */
  count(state: State, holder: Thing, scope: Scope): number;
  /** Gives the real change, since nothing goes below 0. */
  add(game: Game, holder: Thing, amount: number, scope: Scope, giver?: Thing): number;
}

const OTHER_WAYS: Readonly<Record<string, string>> = {
  card: 'for cards, write `draw 1 card for P` or `discard random(P.hand)`.',
  legion: 'for legions, write `create 1 legion for P at PLACE` or `destroy …`.',
};

/** U5: only a lieutenant holds it. */
const EXTRA_PAY: Heap = {
  heldBy: 'piece',
  count: (_, holder) => (holder.type === 'piece' ? holder.extraPay : 0),
  add({ state }, holder, amount): number {
    const piece = holder.type === 'piece' && holder.kind === 'lieutenant' ? livePiece(state, holder) : null;
    if (piece === null) return 0;
    const extraPay = withinLimit('amount', Math.max(0, piece.extraPay + amount));
    updatePiece(state, piece, { extraPay });
    return extraPay - piece.extraPay;
  },
};

function addToPlayer(game: Game, holder: Thing, resource: Resource, amount: number, giver?: Thing): number {
  if (holder.type !== 'player') return 0;
  return addResource(game, holder.seat, resource, amount, giver?.type === 'player' ? giver.seat : undefined);
}

function heapNamedBy({ local, key, count }: NamedHeap): Heap {
  return {
    heldBy: local.type === 'counter' ? 'thing' : 'player',
    count: (_, holder, scope) => count(scope, holder),
    add(game, holder, amount, scope, giver): number {
      if (local.type === 'counter') return addCounters(game, holder, key(scope), amount);
      return addToPlayer(game, holder, key(scope) as Resource, amount, giver);
    },
  };
}

export function heapOf(env: Environment, unit: Name): Heap {
  const named = namedHeap(env, unit);
  if (named !== null) return heapNamedBy(named);
  const { context } = env.compilation;
  const word = findWord(unit, RESOURCE_WORDS);
  if (word !== null) {
    context.refer(unit, symbolOf('word', word));
    return {
      heldBy: 'player',
      count: (state, holder) => (holder.type === 'player' ? playerAt(state, holder.seat)[word.value] : 0),
      add: (game, holder, amount, _, giver) => addToPlayer(game, holder, word.value, amount, giver),
    };
  }
  const counters = context.vocabulary('counter');
  const counter = counters.get(unit.word);
  if (counter === undefined && unit.word === 'extra_pay') return EXTRA_PAY;
  if (counter !== undefined) context.refer(unit, counterSymbol(counter));
  else {
    const candidates = (): Candidate[] =>
      [
        ...RESOURCE_WORDS.map((each) => symbolOf('word', each)),
        ...[...counters.values(), 'extra_pay'].map(counterSymbol),
      ].map((target) => ({ target, fits: true }));
    const hint =
      (Object.hasOwn(OTHER_WAYS, unit.word) ? OTHER_WAYS[unit.word] : undefined) ??
      `write souls, favours or disfavours, or declare it in a card with \`counter ${unit.text}\`.`;
    context.unknown(unit, { what: 'resource or counter', code: 'unknown-word', candidates, hint });
  }
  return {
    heldBy: 'thing',
    count: (state, holder) => countersOn(state, holder, unit.word),
    add: (game, holder, amount) => addCounters(game, holder, unit.word, amount),
  };
}
