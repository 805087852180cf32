import assert from 'node:assert/strict';
import { createBot } from '../../../server/analysis/bots/bots.ts';
import { BOT_NAMES } from '../../../server/analysis/bots/names.ts';
import { byName } from '../../../server/engine/cards/piles.ts';
import { isLegal, legalMoves, sameMove } from '../../../server/engine/legality.ts';
import { pendingDecision } from '../../../server/engine/model/decisions.ts';
import { copyState } from '../../../server/engine/model/state.ts';
import { deal, dump, forGames, positionsOf } from '../games/support.ts';

/** The same position as far as this player can tell: the others hold other cards, and the decks are stacked. */
function redealt(original, seat) {
  const state = copyState(original);
  const { top, bag, bottom, discards } = state.arcanaDeck;
  const others = state.players.filter((_, other) => other !== seat);
  const unseen = [...others.flatMap(({ hand }) => hand), ...top, ...bag, ...bottom].reverse();
  for (const player of others) player.hand = unseen.splice(0, player.hand.length);
  state.arcanaDeck = { top: unseen.splice(0, 3), bag: unseen.sort(byName), bottom: [], discards };
  const hell = state.hellDeck;
  state.hellDeck = { ...hell, top: [...hell.top, ...hell.bag.slice(-2)], bag: hell.bag.slice(0, -2) };
  return state;
}

for (const name of BOT_NAMES) {
  describe(`the ${name} bot`, () => {
    it('gives a legal move, leaves the position as it was, and is not swayed by hidden cards', () => {
      forGames(3, (setup, options) => {
        for (const state of positionsOf(setup, options, 2)) {
          const decision = pendingDecision(state);
          const before = dump(state);
          const move = createBot(name, 5)(state, decision);
          assert.ok(isLegal(state, decision, move), `${decision.kind}: ${move.verb}`);
          assert.equal(dump(state), before);
          const other = createBot(name, 5)(redealt(state, decision.seat), decision);
          assert.ok(sameMove(move, other), `${decision.kind}: ${dump(move)} or ${dump(other)}`);
        }
      });
    });
  });
}

describe('the random bot', () => {
  it('makes every legal move sooner or later', () => {
    const kinds = new Set();
    const bot = createBot('random', 1);
    for (const state of positionsOf(deal(2), { seed: 3, bots: ['greedy'], turnCap: 3 }, 1)) {
      const decision = pendingDecision(state);
      if (kinds.has(decision.kind)) continue;
      kinds.add(decision.kind);
      let unmade = legalMoves(state, decision);
      for (let tries = 0; tries < 20_000 && unmade.length > 0; tries++) {
        const made = bot(state, decision);
        unmade = unmade.filter((move) => !sameMove(move, made));
      }
      assert.deepEqual(unmade.map(dump), [], decision.kind);
    }
    for (const kind of ['summon', 'action', 'march', 'petition']) assert.ok(kinds.has(kind), kind);
  });
});
