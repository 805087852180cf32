/** Exact fractions as doubles. */
import type Fraction from 'fraction.js';

const PRECISION_BITS: bigint = 128n;

/** Either number may be far too long for a double. */
export function ratio(part: bigint, whole: bigint): number {
  return Number((part << PRECISION_BITS) / whole) / 2 ** Number(PRECISION_BITS);
}

export function approximate(value: Fraction): number {
  return ratio(value.s * value.n, value.d);
}
