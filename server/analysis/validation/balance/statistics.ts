/** Means with their margins. The games of one deal share their luck, so a deal counts as one observation. */
import { mean as meanOf, probit, sampleVariance, sum } from 'simple-statistics';
import { RISK } from '../../scenario/intervals.ts';
import { GAUGES, type Gauge } from './gauges.ts';

export interface Estimate {
  readonly mean: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
}

export interface Figure {
  readonly mean: number;
  readonly error: number;
}

/**
 * How far the judge may be from games that are played out, as a standard error: always, and as a share of a change. It
 * is further off about an effect that is still in force. The bench `balance-truth` shows by how much.
 */
const DOUBT = { least: 0.003, share: 0.1, lasting: { share: 0.4, most: 0.01 } } as const;
/** Fewer deals than this say too little of how they scatter. */
const FEWEST_DEALS: number = 5;

/** How many standard errors leave this much chance in the two tails together. */
export function criticalValue(risk: number): number {
  return probit(1 - risk / 2);
}

export function estimateOf({ mean, error }: Figure): Estimate {
  const margin = criticalValue(RISK) * error;
  return { mean, low: mean - margin, high: mean + margin };
}

export function marginOf({ low, high }: Estimate): number {
  return (high - low) / 2;
}

export class Sample {
  /** By deal: the sum of its changes, and their number. */
  readonly #deals: Map<number, readonly [total: number, pairs: number]> = new Map();
  /** Games were judged while the card was still in force. */
  isLasting: boolean = false;

  constructor(readonly gauge: Gauge) {}

  add(deal: number, changes: readonly number[]): void {
    if (changes.length > 0) this.#deals.set(deal, [sum([...changes]), changes.length]);
  }

  /** The differences in the deals that both have played. */
  less(other: Sample): Sample {
    const difference = new Sample(this.gauge);
    difference.isLasting = this.isLasting || other.isLasting;
    for (const [deal, [total, pairs]] of this.#deals) {
      const [theirs, count] = other.#deals.get(deal) ?? [0, 0];
      if (count > 0) difference.#deals.set(deal, [total - (theirs * pairs) / count, pairs]);
    }
    return difference;
  }

  get pairs(): number {
    return sum([...this.#deals.values()].map(([, pairs]) => pairs));
  }

  /** With the error that luck alone makes. */
  get sampled(): Figure {
    const [deals, pairs] = [[...this.#deals.values()], Math.max(1, this.pairs)];
    const mean = sum(deals.map(([total]) => total)) / pairs;
    const { unit } = GAUGES[this.gauge];
    const scatter = sum(deals.map(([total, count]) => (total - mean * count) ** 2));
    if (deals.length < FEWEST_DEALS) return { mean, error: Math.sqrt(Math.max(scatter, unit * pairs)) / pairs };
    // The first factor is about what Student's t adds. With the unit, a run of equal games is not taken for certainty.
    const widening = (1 + 3.5 / (deals.length - 1)) ** 0.5;
    return { mean, error: (widening * Math.sqrt(scatter + unit)) / pairs };
  }

  /** The error that no number of games takes away. */
  get doubt(): number {
    return this.doubtUpTo(Infinity);
  }

  /** The same, if the change is no larger than `most`. */
  doubtUpTo(most: number): number {
    const { least, share, lasting } = DOUBT;
    const size = Math.min(most, Math.abs(this.sampled.mean));
    const ahead = this.isLasting ? Math.min(lasting.most, lasting.share * size) : 0;
    return GAUGES[this.gauge].isJudged ? Math.hypot(least, Math.max(share * size, ahead)) : 0;
  }

  get figure(): Figure {
    const { mean, error } = this.sampled;
    return { mean, error: Math.hypot(error, this.doubt) };
  }

  get estimate(): Estimate {
    return estimateOf(this.figure);
  }

  /** How many pairs would measure it closely enough, as far as games can. */
  get pairsNeeded(): number {
    const allowed = GAUGES[this.gauge].closeEnough / criticalValue(RISK);
    const forLuck = Math.max(allowed ** 2 - this.doubt ** 2, this.doubt ** 2 / 4);
    return Math.ceil((this.pairs * this.sampled.error ** 2) / forLuck);
  }
}

/** The standard deviation between the true means, once luck is taken out. */
export function spreadBetween(figures: readonly Figure[]): number {
  if (figures.length < 2) return 0;
  const luck = meanOf(figures.map(({ error }) => error ** 2));
  return Math.sqrt(Math.max(0, sampleVariance(figures.map(({ mean }) => mean)) - luck));
}
