/** Plays a series of games on all cores. */
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { thinksLong } from '../analysis/games/pace.ts';
import { outcomeOf, setupOf, type Outcome, type Series } from '../analysis/games/series.ts';
import { Tally } from '../analysis/games/tally.ts';
import type { Input } from './inputs.ts';
import { WorkerPool } from './pool/pool.ts';

export interface SimulationOptions {
  readonly games: number;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (played: number) => void;
}

/** Fewer games than this are over before a thread would have compiled the cards. */
const GAMES_A_THREAD: number = 50;

/** Once `signal` aborts, it gives the games so far. */
export async function simulate(
  { workspace, file }: Input,
  series: Series,
  { games, workers, signal, onProgress }: SimulationOptions,
): Promise<Tally> {
  const setup = setupOf(file, series);
  const tally = new Tally(setup.players.length);
  const count = (outcome: Outcome): void => {
    tally.add(outcome);
    onProgress?.(tally.games);
  };
  // A game on this thread would keep Ctrl-C waiting until its end.
  const isSlow = series.bots.some(thinksLong);
  if (workers === undefined && !isSlow && games < 2 * GAMES_A_THREAD) {
    while (tally.games < games && signal?.aborted !== true) {
      count(outcomeOf(setup, series, tally.games));
      await setImmediate();
    }
    return tally;
  }
  const threads = workers ?? Math.min(availableParallelism(), isSlow ? games : Math.floor(games / GAMES_A_THREAD));
  const pool = WorkerPool.frozenAt({ workspace, file }, threads);
  await pool.runSeries('game', { path: file.path, series }, games, count, signal).finally(() => pool.close());
  return tally;
}
