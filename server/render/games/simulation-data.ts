/** The report of `antehell simulate`, as data. */
import type { GameFault } from '../../analysis/games/play-phases.ts';
import type { Series } from '../../analysis/games/series.ts';
import type { Tally } from '../../analysis/games/tally.ts';
import type { Location } from '../../compiler/files/source-text.ts';
import type { DiagnosticStyle } from '../diagnostics.ts';
import { faultMessages } from './faults.ts';
import { marginOf } from './summary.ts';

export interface SeenFault {
  readonly fault: GameFault;
  /** How many games it stopped, and the seed of the first. */
  readonly games: number;
  readonly seed: number;
}

export interface Simulation {
  readonly series: Series;
  readonly names: readonly string[];
  /** How many games were asked for. */
  readonly asked: number;
  readonly tally: Tally;
  /** The first few of the tally's. */
  readonly faults: readonly SeenFault[];
  /** The cards whose manual parts were not simulated. */
  readonly manual: readonly string[];
  readonly log?: string;
  readonly saved?: string;
}

function lengthData(tally: Tally): object | null {
  if (tally.finished === 0) return null;
  const [shortest, median, longest] = [0, 0.5, 1].map((share) => tally.lengthAt(share));
  const counts = [...tally.lengths].sort(([one], [other]) => one - other).map(([turns, games]) => ({ turns, games }));
  return { mean: tally.meanLength, median, shortest, longest, counts };
}

export function simulationData(
  { series, names, asked, tally, faults, manual, log, saved }: Simulation,
  style: DiagnosticStyle,
  placeOf: (location: Location) => object,
): object {
  const { start, seed, bots, turns, checkInvariants } = series;
  const { games, finished, unfinished, stopped } = tally;
  const won = (wins: number = 0): object => ({ wins, share: games === 0 ? null : wins / games });
  const setup = typeof start === 'string' ? start : null;
  return {
    method: 'sampled',
    settings: { players: names.length, setup, games: asked, seed, turns, checkInvariants },
    games,
    interrupted: games < asked,
    finished,
    unfinished,
    stopped,
    margin: games === 0 ? null : marginOf(tally),
    seats: names.map((name, seat) => ({
      seat: seat + 1,
      name,
      bot: bots[seat % bots.length],
      ...won(tally.wins[seat]),
    })),
    ranks: tally.winsByRank.map((wins, rank) => ({ rank: rank + 1, ...won(wins) })),
    length: lengthData(tally),
    faults: faults.map(({ fault, ...count }) => ({
      ...count,
      turn: fault.turn,
      phase: fault.phase,
      problems: faultMessages(fault, style).map(({ code, title, explanation, hint, location }) => {
        return { code, title, explanation, hint, place: location ? placeOf(location) : undefined };
      }),
    })),
    faultsOmitted: tally.faults.size - faults.length,
    manual,
    log: log?.split('\n'),
    saved,
  };
}
