/** Peak memory of a run of games on two workers, and of ten times as many. */
import { checksumOfGames, gamePool } from './game-pool.ts';
import { inOwnProcesses, report, reportRatio } from './measure.ts';

async function play(games: number) {
  const pool = gamePool(2);
  const checksum = await checksumOfGames(pool, games);
  await pool.close();
  return checksum;
}

const [few, many] = await inOwnProcesses({ '500 games': () => play(500), '5,000 games': () => play(5000) });
report('checksums', `${few.result}, ${many.result}`);
reportRatio('peak memory, ten times the games', many.peakMegabytes / few.peakMegabytes, { atMost: 1.2 });
