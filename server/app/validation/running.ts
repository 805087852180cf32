/** What `validate`, `price` and `compare` share: their options, and the way to their threads. */
import type { Dealer } from '../../analysis/validation/balance/looks.ts';
import type { Runner, Settings } from '../../analysis/validation/jobs.ts';
import { Roster } from '../../analysis/validation/roster.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { listed } from '../../text/english.ts';
import { chosen } from '../chosen.ts';
import type { WorkerPool } from '../pool/pool.ts';
import { Stop } from '../stop.ts';
import type { AllJobs, Order } from './orders.ts';

export interface RunOptions {
  readonly settings?: Settings;
  readonly workers?: number;
  /** Once it aborts, the results so far are given. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { readonly stage: string; readonly share: number }) => void;
}

export const STAGES: Readonly<Record<keyof AllJobs, string>> = {
  scripts: 'running scenarios and puzzles',
  exercise: 'trying each card',
  meetings: 'trying pairs of cards',
  reproduce: 'shrinking faults',
  wholeGames: 'playing whole games',
  pairedGames: 'measuring balance',
  showings: 'saving games',
};

export type Run = Runner<AllJobs>;

export function runOn(pool: WorkerPool, { path }: CompiledFile, settings: Settings, signal?: AbortSignal): Run {
  return (name, task, count, onResult) =>
    pool.runSeries(
      'validation',
      { path, settings, order: { name, task } as Order },
      count,
      onResult as (result: unknown, index: number) => void,
      signal,
    );
}

/** Throws Stop for a file that cannot be played. */
export function rosterOf(file: CompiledFile, name: string): Roster {
  const [obstacle] = file.dealDiagnostics;
  if (file.hasErrors || obstacle !== undefined)
    throw new Stop(
      1,
      file.hasErrors ? `${name} has errors. Mend those first.` : `${name} cannot be dealt. ${obstacle?.title}.`,
    );
  return new Roster(file);
}

/** The numbers of the expansion's cards of these names. Throws Stop. */
export function numbersOf({ expansion }: Roster, names: readonly string[]): number[] {
  return chosen(expansion, 'card', names).map((card) => expansion.indexOf(card));
}

export function faultyStop(names: readonly string[]): Stop {
  const who = names.length > 0 ? listed(names, 'and') : 'A card';
  return new Stop(1, `${who} stopped a game with a fault. Validate the set to see it, and mend that first.`);
}

/** Throws Stop at a fault in play. `onShare` hears how far all the looks have got. */
export function dealerOn(run: Run, roster: Roster, onShare: (share: number) => void): Dealer {
  let before = 0;
  return async (games, deals, onDeal, share) => {
    const done = await run('pairedGames', { ...games, benched: [] }, deals, (heats, index) => {
      const faulty = games.arms[heats.findIndex(({ faults }) => faults.length > 0)];
      if (faulty !== undefined) throw faultyStop(faulty.cards.flatMap((id) => roster.cards[id]?.name ?? []));
      onDeal(heats, index);
      onShare(before + ((share - before) * (index + 1)) / deals);
    });
    before = share;
    return done === deals;
  };
}
