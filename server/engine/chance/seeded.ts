/** Chance from a seed. It is the same in every process. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Driver } from '../model/game.ts';

export interface SeededChance {
  readonly die: Driver['die'];
  readonly pick: Driver['pick'];
  /** A whole number from 0 up to, but not including, `count`. */
  readonly below: (count: number) => number;
}

function stir(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word ^ ((hash ^ word) >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (again ^ (again >>> 16)) + 0x9e3779b9;
}

/** A seed for one of many streams. Near inputs give far results. */
export function deriveSeed(seed: number, ...parts: number[]): number {
  let hash = stir(stir(1, seed), seed / 2 ** 32);
  for (const part of parts) hash = stir(hash, part);
  return hash >>> 0;
}

export function seededChance(seed: number): SeededChance {
  // Seeded in the usual way, this generator's first numbers would show its seed. So all of its state is stirred.
  const hash = deriveSeed(seed);
  const generator = xoroshiro128plusFromState([
    stir(hash, 1) | 0,
    stir(hash, 2) | 0,
    stir(hash, 3) | 0,
    stir(hash, 4) | 0,
  ]);
  const below = (count: number): number => (count <= 1 ? 0 : uniformInt(generator, 0, count - 1));
  return { die: (grain) => 1 + below(grain.length), pick: below, below };
}
