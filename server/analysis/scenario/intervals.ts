/** 95% intervals for what samples have measured. */
import { weightedMean, weightedVariance } from 'simple-statistics';

export type Interval = readonly [low: number, high: number];

/** How many standard deviations hold 95% of a normal distribution. */
const Z: number = 1.959964;

/** Wilson's interval, which stays sound for a share near 0 or 1. */
export function shareInterval(hits: number, samples: number): Interval {
  const middle = (hits + Z ** 2 / 2) / (samples + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (samples - hits)) / samples + Z ** 2 / 4)) / (samples + Z ** 2);
  return [hits === 0 ? 0 : middle - reach, hits === samples ? 1 : middle + reach];
}

/** Fewer samples than this say too little about how far values spread. */
const FEWEST_FOR_A_MEAN: number = 30;

export function meanInterval(rows: readonly (readonly [value: number, count: number])[]): Interval {
  const [values, counts] = [rows.map(([value]) => value), rows.map(([, count]) => count)];
  const samples = counts.reduce((total, count) => total + count, 0);
  if (samples < FEWEST_FOR_A_MEAN) return [-Infinity, Infinity];
  const mean = weightedMean(values, counts);
  // Samples that all agree prove nothing, so the spread is at least what one stray by 1 would give.
  const variance = Math.max(weightedVariance(values, counts), 1 / samples);
  const reach = Z * Math.sqrt(variance / (samples - 1));
  return [mean - reach, mean + reach];
}
