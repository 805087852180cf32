import assert from 'node:assert/strict';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { openWorkspace } from '../../../server/app/disk.ts';
import { packagePath } from '../../../server/app/package-root.ts';
import { dealtSetup } from '../../../server/compiler/setups/dealt-setup.ts';

const IN_ANY_GAMES = ["triggered The Ferryman's Toll", 'created Ferryman', 'moved Ferryman'];

describe('bots, with an expansion that changes the game', () => {
  // Greedy casts no card that pays off only with a later move.
  for (const [bot, games, wanted] of [
    ['random', 30, [...IN_ANY_GAMES, 'lasting Whirlpool']],
    ['greedy', 12, IN_ANY_GAMES],
  ]) {
    it(`${bot} ones play it, and break no invariant`, () => {
      const file = openWorkspace().compile(packagePath('scenarios', 'examples', 'styx-expansion.hell'));
      const setup = dealtSetup(file.fullContent, ['Red', 'Blue', 'Green']);
      const seen = new Set();
      const onEvent = ({ kind, origin, piece }) => seen.add(`${kind} ${origin?.card ?? piece?.def?.name}`);
      for (let seed = 1; seed <= games; seed++) {
        const { fault } = playGame(setup, { seed, bots: [bot], turnCap: 6, checkInvariants: true, onEvent });
        assert.equal(fault, null, `seed ${seed}`);
      }
      assert.deepEqual(
        wanted.filter((each) => !seen.has(each)),
        [],
      );
    });
  }
});
