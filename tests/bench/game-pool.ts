import { createHash } from 'node:crypto';
import { JobPool } from '../../server/analysis/games/pool.ts';

/** Threads that play four-player games with the base set, for at most ten turns: one greedy bot and three random ones. */
export function gamePool(workers: number) {
  const series = {
    start: 4,
    seed: 1,
    bots: ['greedy', 'random', 'random', 'random'],
    turns: 10,
    checkInvariants: false,
  };
  return new JobPool('games-worker', { sources: { path: 'none.hell', texts: [['none.hell', '']] }, series }, workers);
}

export async function checksumOfGames(pool: ReturnType<typeof gamePool>, games: number): Promise<string> {
  const hash = createHash('sha256');
  await pool.run(null, games, (outcome) => hash.update(JSON.stringify(outcome)));
  return hash.digest('hex').slice(0, 8);
}
