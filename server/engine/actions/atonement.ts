/** Atonement (A8). */
import { SIDES } from '../chance/dice.ts';
import { rollSum } from '../chance/pools.ts';
import { incapacitate, sendToHell } from '../changes/daemons.ts';
import { addResource } from '../changes/resources.ts';
import type { DaemonDef } from '../model/content.ts';
import { chanceRule, schedule, type ChanceStepMaker, type Game } from '../model/game.ts';
import type { Seat } from '../model/values.ts';
import { daemonStat } from '../stats.ts';

/** The highest total of each column. */
const COLUMNS: readonly number[] = [4, 6, 8, 10, 12];

/** Disfavours removed, where X incapacitates. Each row holds from its Hearts upward. */
const ROWS: readonly { readonly hearts: number; readonly results: readonly (number | 'X')[] }[] = [
  { hearts: 5, results: ['X', 'X', 0, 2, 3] },
  { hearts: 3, results: ['X', 0, 1, 1, 2] },
  { hearts: 2, results: ['X', 0, 0, 1, 2] },
  { hearts: 0, results: ['X', 0, 0, 1, 1] },
];

const atonement: ChanceStepMaker<{ seat: Seat; daemon: DaemonDef }> = chanceRule(
  'atonement',
  (game, { seat, daemon }) => {
    const hearts = daemonStat(game.state, daemon, 'hearts');
    const total = rollSum(game, 2, SIDES, seat, 'atonement');
    const result = ROWS.find((row) => hearts >= row.hearts)?.results[COLUMNS.findIndex((most) => total <= most)] ?? 0;
    if (result === 'X') incapacitate(game, [daemon], 'atonement');
    else addResource(game, seat, 'disfavours', -result);
  },
);

export function atone(game: Game, seat: Seat, daemon: DaemonDef): void {
  sendToHell(game, daemon);
  schedule(game, atonement({ seat, daemon }));
}
