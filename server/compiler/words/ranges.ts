/** Arithmetic on numbers that are only known to lie between two ends. A result holds every value that it can take. */
import { PlayError } from '../../engine/index.ts';
import { compare, type Exact } from './numbers.ts';

export interface Between {
  readonly low: Exact;
  readonly high: Exact;
}

/** The least range that holds them all. */
export function spanning(first: Exact, ...rest: readonly Exact[]): Between {
  return {
    low: rest.reduce((least, each) => (compare(each, least) < 0 ? each : least), first),
    high: rest.reduce((most, each) => (compare(each, most) > 0 ? each : most), first),
  };
}

export function isPoint({ low, high }: Between): boolean {
  return compare(low, high) === 0;
}

function holdsZero({ low, high }: Between): boolean {
  return compare(low, 0) <= 0 && compare(high, 0) >= 0;
}

/** For work that only rises or only falls with one number, while the other stands still. */
export function atCorners(work: (left: Exact, right: Exact) => Exact, left: Between, right: Between): Between {
  const [{ low, high }, { low: least, high: most }] = [left, right];
  return spanning(work(low, least), work(low, most), work(high, least), work(high, most));
}

/** For a change that turns nowhere but at 0. */
export function atEndsAndZero(change: (value: Exact) => Exact, range: Between): Between {
  return spanning(change(range.low), change(range.high), ...(holdsZero(range) ? [change(0)] : []));
}

/** It throws as a division by zero does, if this may be one. A null range is unbounded. */
export function asDivisor(range: Between | null | undefined): Between {
  if (!range || holdsZero(range)) throw new PlayError('division');
  return range;
}
