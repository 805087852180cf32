/** One bot against a table of another, from each seat in turn. */
import { availableParallelism } from 'node:os';
import { createBot } from '../../server/analysis/bots/bots.ts';
import { playGame } from '../../server/analysis/games/play-game.ts';
import { shareInterval } from '../../server/analysis/scenario/intervals.ts';
import { deal } from '../analysis/games/support.ts';
import { gamePool } from './game-pool.ts';
import { report, reportRatio, reportShare } from './measure.ts';

const GAMES = 1000;
const pool = gamePool(availableParallelism());

async function winsOf(hero, foe, players) {
  let wins = 0;
  for (let seat = 0; seat < players; seat++) {
    const bots = Array.from({ length: players }, (_, at) => (at === seat ? hero : foe));
    const series = { start: players, seed: 100 + seat, bots, turns: 30, checkInvariants: false };
    await pool.runSeries('game', { path: 'none.hell', series }, GAMES / players, ({ winner }) => {
      wins += Number(winner === seat);
    });
  }
  return wins;
}

reportShare('expert against three greedy bots', await winsOf('expert', 'greedy', 4), GAMES, { atLeast: 0.5 });
reportShare('expert against one', await winsOf('expert', 'greedy', 2), GAMES, { atLeast: 0.7 });
const wins = await winsOf('master', 'expert', 2);
reportShare('master against expert', wins, GAMES);
reportRatio('the low end of that, to an even share', shareInterval(wins, GAMES)[0] / 0.5, { atLeast: 1 });
await pool.close();

let slowest = 0;
for (let seed = 1; seed <= 10; seed++) {
  const bots = Array.from({ length: 6 }, (_, seat) => {
    const master = createBot('master', seat);
    return (state, decision) => {
      const start = performance.now();
      const move = master(state, decision);
      slowest = Math.max(slowest, performance.now() - start);
      return move;
    };
  });
  playGame(deal(6), { seed, bots, turnCap: 30 });
}
report("master's slowest answer in ten games of six", `${slowest.toFixed(0)} ms`);
reportRatio('that, to 2 seconds', slowest / 2000, { atMost: 1 });
