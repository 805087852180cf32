import { createHash } from 'node:crypto';
import { openWorkspace } from '../../server/app/disk.ts';
import { WorkerPool } from '../../server/app/pool/pool.ts';

/** Four-player games with the base set, for at most ten turns: one greedy bot and three random ones. */
const series = { start: 4, seed: 1, bots: ['greedy', 'random', 'random', 'random'], turns: 10, checkInvariants: false };

export function gamePool(workers: number) {
  const workspace = openWorkspace();
  workspace.setText('none.hell', '');
  return new WorkerPool(workspace, workers);
}

export async function checksumOfGames(pool: ReturnType<typeof gamePool>, games: number): Promise<string> {
  const hash = createHash('sha256');
  await pool.runSeries('game', { path: 'none.hell', series }, games, (outcome) => hash.update(JSON.stringify(outcome)));
  return hash.digest('hex').slice(0, 8);
}
