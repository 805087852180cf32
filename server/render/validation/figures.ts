/** Measured figures, as text. */
import type { Gauge } from '../../analysis/validation/balance/gauges.ts';
import type { Estimate } from '../../analysis/validation/balance/statistics.ts';
import type { Holdings } from '../../analysis/validation/wealth.ts';

export const GOODS: Readonly<Record<keyof Holdings, string>> = {
  souls: 'souls',
  favours: 'Favours',
  sections: 'sections',
  pieces: 'pieces',
};

export function signed(value: number, places: number): string {
  const size = Math.abs(value).toFixed(places);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

/** A chance changes by percentage points, and a game's length by turns. */
export function inUnits(gauge: Gauge, value: number): number {
  return gauge === 'length' ? value : 100 * value;
}

export function changeText(gauge: Gauge, value: number): string {
  return signed(inUnits(gauge, value), 1);
}

export function unitOf(gauge: Gauge): string {
  return gauge === 'length' ? 'turns' : 'points';
}

export function rangeText(gauge: Gauge, { low, high }: Estimate): string {
  return `${changeText(gauge, low)} to ${changeText(gauge, high)}`;
}

export function share(part: number, whole: number = 1): string {
  return whole === 0 ? '–' : `${Math.round((100 * part) / whole)}%`;
}

export function marginText(gauge: Gauge, margin: number): string {
  return `±${inUnits(gauge, margin).toFixed(1)} ${unitOf(gauge)}`;
}

export function estimateText(gauge: Gauge, estimate: Estimate): string {
  return `${changeText(gauge, estimate.mean)} ${unitOf(gauge)} (95% interval ${rangeText(gauge, estimate)})`;
}
