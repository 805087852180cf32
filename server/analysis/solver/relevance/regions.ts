/** Sets of places, one bit for each, since a search asks for many of them at every position. */
import { PLACES, PRINTED_LAYOUT, type Place } from '../../../engine/index.ts';

export type Region = bigint;

export const NOWHERE: Region = 0n;

export function joined(regions: readonly Region[]): Region {
  return regions.reduce((all, region) => all | region, NOWHERE);
}

const SINGLES: readonly Region[] = PLACES.map(({ index }) => 1n << BigInt(index));

export function regionOf(places: readonly Place[]): Region {
  return places.reduce((all, { index }) => all | (SINGLES[index] ?? NOWHERE), NOWHERE);
}

export const EVERYWHERE: Region = regionOf(PLACES);

export function overlap(one: Region, other: Region): boolean {
  return (one & other) !== NOWHERE;
}

const SURROUNDINGS: Region[][] = PLACES.map(() => []);

export function around(place: Place, steps: number): Region {
  const known = SURROUNDINGS[place.index];
  if (known === undefined || steps >= PLACES.length) return EVERYWHERE;
  return (known[steps] ??= regionOf(PLACES.filter((each) => PRINTED_LAYOUT.distance(place, each) <= steps)));
}
