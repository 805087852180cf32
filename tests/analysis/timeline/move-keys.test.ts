import assert from 'node:assert/strict';
import { createBot } from '../../../server/analysis/bots/bots.ts';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { keyOf, moveWithKey } from '../../../server/analysis/timeline/move-keys.ts';
import { legalMoves } from '../../../server/engine/index.ts';
import { compileText } from '../../support/compile-text.ts';

const { setup } = compileText('setup "Table" { deal Red, Blue, Green }').setups[0];

function atEachMove(name, seed, check) {
  const bot = createBot(name, seed);
  const watched = (state, decision) => {
    const move = bot(state, decision);
    if (!decision.idle) check(move, state, decision);
    return move;
  };
  assert.equal(playGame(setup, { seed, bots: [watched], turnCap: 4 }).fault, null);
}

describe("a move's key", () => {
  it('gives the move back, whether or not it is listed', () => {
    let unlisted = 0;
    for (const name of ['random', 'greedy', 'expert'])
      for (const seed of [1, 2, 3])
        atEachMove(name, seed, (move, state, decision) => {
          const key = keyOf(move);
          assert.equal(keyOf(moveWithKey(key, state, decision) ?? null), key);
          if (!legalMoves(state, decision).map(keyOf).includes(key)) unlisted++;
        });
    assert.notEqual(unlisted, 0);
  });

  it('gives nothing for a move that is illegal, names what is not there, or is no move', () => {
    const keys = [
      '{"verb":"redeem","count":99}',
      '{"verb":"pass","card":{"type":"arcana","id":"gone"}}',
      '{',
      'null',
      '3',
    ];
    atEachMove('random', 1, (_, state, decision) => {
      for (const key of keys) assert.equal(moveWithKey(key, state, decision), undefined, key);
    });
  });
});
