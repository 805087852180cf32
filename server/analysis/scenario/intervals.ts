/** Intervals for what samples have measured. `risk` is how often one may miss the truth. */
import { gammaln, max, min, probit, weightedMean, weightedVariance } from 'simple-statistics';

export type Interval = readonly [low: number, high: number];

/** That of a 95% interval. */
export const RISK: number = 0.05;

const HALVINGS: number = 60;
const NEGLIGIBLE: number = 1e-12;

/** The chance of this many hits or more, for a share below `hits / samples`, where each term is less than the last. */
function chanceOfAtLeast(hits: number, samples: number, share: number): number {
  const ways = gammaln(samples + 1) - gammaln(hits + 1) - gammaln(samples - hits + 1);
  let term = Math.exp(ways + hits * Math.log(share) + (samples - hits) * Math.log1p(-share));
  let total = 0;
  for (let count = hits; term > total * NEGLIGIBLE; count++) {
    total += term;
    term *= ((samples - count) / (count + 1)) * (share / (1 - share));
  }
  return total;
}

function leastShare(hits: number, samples: number, risk: number): number {
  let [low, high] = [0, hits / samples];
  for (let done = 0; done < HALVINGS && hits > 0; done++) {
    const middle = (low + high) / 2;
    if (chanceOfAtLeast(hits, samples, middle) < risk / 2) low = middle;
    else high = middle;
  }
  return low;
}

/** Clopper and Pearson's interval, which keeps its promise for any share, however few the hits or the misses. */
export function shareInterval(hits: number, samples: number, risk: number = RISK): Interval {
  return [leastShare(hits, samples, risk), 1 - leastShare(samples - hits, samples, risk)];
}

/** Fewer samples than this say too little about how far values spread, and so do samples that all agree. */
const FEWEST_FOR_A_MEAN: number = 30;

export function meanInterval(
  rows: readonly (readonly [value: number, count: number])[],
  risk: number = RISK,
): Interval {
  const [values, counts] = [rows.map(([value]) => value), rows.map(([, count]) => count)];
  const samples = counts.reduce((total, count) => total + count, 0);
  if (samples < FEWEST_FOR_A_MEAN || new Set(values).size < 2) return [-Infinity, Infinity];
  const mean = weightedMean(values, counts);
  const spread = max(values) - min(values);
  // A value that is rare is poorly counted, so room is left for as many more as could have gone unseen.
  const [, unseen] = shareInterval(0, samples, risk);
  const reach = probit(1 - risk / 2) * Math.sqrt(weightedVariance(values, counts) / (samples - 1)) + unseen * spread;
  return [mean - reach, mean + reach];
}
