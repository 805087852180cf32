/** Chances and other exact numbers, as a reader wants them. */
import Fraction from 'fraction.js';
import { approximate, ratio } from '../../analysis/explore/approximate.ts';
import { shareInterval, type Interval } from '../../analysis/scenario/intervals.ts';
import { figure } from '../../text/english.ts';

/** A fraction with more characters than this is left out of a line of text. */
const LONGEST_IN_A_LINE: number = 40;
const LONGEST_IN_DATA: number = 2000;
const SMALLEST_PERCENT: number = 0.001;

function rounded(value: number, places: number): string {
  return String(Number(value.toFixed(places)));
}

/** "78.8%". Only what is impossible or certain reads as 0% or 100%. */
export function percentOf(part: bigint, whole: bigint): string {
  if (part === 0n || part === whole) return part === 0n ? '0%' : '100%';
  const share = 100 * ratio(part, whole);
  const margin = Math.min(Math.abs(share), Math.abs(100 - share));
  if (margin < SMALLEST_PERCENT) return share < 50 ? `under ${SMALLEST_PERCENT}%` : `over ${100 - SMALLEST_PERCENT}%`;
  return `${rounded(share, margin < 0.01 ? 3 : margin < 0.1 ? 2 : 1)}%`;
}

export function percent(chance: Fraction | number): string {
  if (typeof chance !== 'number') return percentOf(chance.s * chance.n, chance.d);
  return percentOf(BigInt(Math.round(chance * 2 ** 53)), 2n ** 53n);
}

/** "1.463" */
export function decimal(value: Fraction | number): string {
  if (typeof value !== 'number' && value.d === 1n) return value.toFraction();
  const near = typeof value === 'number' ? value : approximate(value);
  return Math.abs(near) < 1 ? String(Number(near.toPrecision(3))) : rounded(near, 3);
}

/** "31/67", or null for a whole number or a fraction that is too long to read. */
export function shortFraction(value: Fraction, longest: number = LONGEST_IN_A_LINE): string | null {
  if (value.d === 1n || value.d > 10n ** BigInt(longest)) return null;
  const text = value.toFraction();
  return text.length > longest ? null : text;
}

/** "3" or "31/67", unless it is too long for anyone to use. */
export function exactly(value: Fraction): string | undefined {
  return value.d === 1n ? value.toFraction() : (shortFraction(value, LONGEST_IN_DATA) ?? undefined);
}

/** Twelve places, for where the fraction is too long. */
export function longDecimal(value: Fraction): string {
  return approximate(value).toPrecision(12);
}

export function withFraction(rough: string, value: Fraction): string {
  return value.d === 1n ? rough : `${rough} (${shortFraction(value) ?? longDecimal(value)})`;
}

/** "46.3% (31/67)" */
export function chanceText(chance: Fraction): string {
  return withFraction(percent(chance), chance);
}

export function intervalText([low, high]: Interval, write: (end: number) => string): string {
  return Number.isFinite(low) && Number.isFinite(high) ? `${write(low)} to ${write(high)}` : 'unknown';
}

/** Follows a verb: "with a chance of 46.3% (31/67)", or "in 12 of 200 samples (95% interval 3.5% to 10.2%)". */
export function howOften(weight: bigint, total: bigint, isSampled: boolean): string {
  if (!isSampled) return `with a chance of ${chanceText(new Fraction(weight, total))}`;
  const [hits, samples] = [Number(weight), Number(total)];
  return `in ${figure(hits)} of ${figure(samples)} samples (95% interval ${intervalText(shareInterval(hits, samples), percent)})`;
}
