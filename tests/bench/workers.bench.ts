/** The same games on one worker thread and on two. */
import assert from 'node:assert/strict';
import { checksumOfGames, gamePool } from './game-pool.ts';
import { report, reportRatio, sideBySide } from './measure.ts';

const GAMES = 200;
const WARM_UP = 600;

const pools = [gamePool(1), gamePool(2)];
// Each thread compiles the cards, and its code warms up, before the clock starts.
for (const pool of pools) await checksumOfGames(pool, pool.size * WARM_UP);
const [one, two] = await sideBySide({
  [`${GAMES} games, one worker`]: () => checksumOfGames(pools[0], GAMES),
  [`${GAMES} games, two workers`]: () => checksumOfGames(pools[1], GAMES),
});
await Promise.all(pools.map((pool) => pool.close()));
assert.equal(one.result, two.result);
report('checksum, the same for both', one.result);
reportRatio('speed of two workers / one', one.seconds / two.seconds, { atLeast: 1.7 });
