/** Means with their margins, from sums that do not grow with the number of games. */
import { probit } from 'simple-statistics';

export interface Estimate {
  readonly mean: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** How many standard errors leave this much chance in the two tails together. */
export function criticalValue(risk: number): number {
  return probit(1 - risk / 2);
}

export class Sample {
  count: number = 0;
  #sum: number = 0;
  #squares: number = 0;

  add(value: number): void {
    this.count++;
    this.#sum += value;
    this.#squares += value * value;
  }

  get mean(): number {
    return this.count === 0 ? 0 : this.#sum / this.count;
  }

  /** The sum of squares about the mean. */
  get scatter(): number {
    return this.#squares - this.#sum * this.mean;
  }

  /** Most paired games end alike. With one more unit of scatter, a run of them is not taken for certainty. */
  get error(): number {
    return Math.sqrt((this.scatter + 1) / Math.max(1, this.count * (this.count - 1)));
  }

  get estimate(): Estimate {
    const margin = criticalValue(0.05) * this.error;
    return { mean: this.mean, low: this.mean - margin, high: this.mean + margin };
  }
}

/**
 * How far the true means of these samples lie apart, as a variance, once luck is taken out.
 * A few games a card say almost nothing of that, so it moves from `least` only as far as their number warrants.
 */
export function spreadBetween(all: readonly Sample[], least: number): number {
  const samples = all.filter(({ count }) => count > 0);
  const total = (part: (sample: Sample) => number): number => samples.reduce((sum, sample) => sum + part(sample), 0);
  const [groups, count] = [samples.length, total((sample) => sample.count)];
  if (groups < 2 || count <= groups) return least;
  const mean = total((sample) => sample.mean * sample.count) / count;
  const within = total((sample) => sample.scatter) / (count - groups);
  const between = total((sample) => sample.count * (sample.mean - mean) ** 2) / (groups - 1);
  const size = (count - total((sample) => sample.count ** 2) / count) / (groups - 1);
  // Cards that share a deal are measured against each other, which doubles the variance of this estimate.
  const error = (within * Math.sqrt(4 / (groups - 1))) / size;
  const trust = 1 / (1 + (error / (2 * least)) ** 2);
  return least + trust * Math.max(0, (between - within) / size - least);
}
