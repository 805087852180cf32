/** Two cards, or two versions of one, on the same deals. */
import type { Settings } from '../jobs.ts';
import type { Account } from './account.ts';
import type { Gauge } from './gauges.ts';
import { inLooks, look, type Dealer } from './looks.ts';
import type { Estimate, Sample } from './statistics.ts';

/** A side is null where a card was added or removed, and so is held against a blank. */
export type Sides = readonly [old: Account | null, next: Account | null];

export interface Contrast {
  readonly gauge: Gauge;
  readonly old: Estimate | null;
  readonly new: Estimate | null;
  /** The new less the old. */
  readonly difference: Estimate;
}

function differencesOf([old, next]: Sides): Sample[] {
  return (next ?? old)?.samples.map((sample) => (old && next ? sample.less(old.sample(sample.gauge)) : sample)) ?? [];
}

export function contrastsOf(sides: Sides): Contrast[] {
  const [old, next] = sides;
  return differencesOf(sides).flatMap(({ gauge, pairs, estimate }) => {
    const { mean, low, high } = estimate;
    const difference = next === null ? { mean: -mean, low: -high, high: -low } : estimate;
    return pairs < 2
      ? []
      : { gauge, old: old?.sample(gauge).estimate ?? null, new: next?.sample(gauge).estimate ?? null, difference };
  });
}

/** Plays on until each difference is measured closely enough. False if that was cut short. */
export function contrast(
  all: readonly Sides[],
  settings: Settings,
  dealers: readonly [Dealer, Dealer],
): Promise<boolean> {
  const isOpen = (sides: Sides): boolean => differencesOf(sides).some(({ pairs, pairsNeeded }) => pairs < pairsNeeded);
  return inLooks(all, settings.games, isOpen, async (open, number) => {
    const side = (at: 0 | 1): Promise<boolean> =>
      look(
        open.flatMap((sides) => sides[at] ?? []),
        number,
        settings,
        dealers[at],
      );
    return (await side(0)) && side(1);
  });
}
