/** Chance from a seed. It is the same in every process. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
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
  return [seed, seed / 2 ** 32, ...parts].reduce(stir, 1) >>> 0;
}

export function seededChance(seed: number): SeededChance {
  const generator = xoroshiro128plus(deriveSeed(seed));
  // This generator's first numbers still show its seed.
  generator.jump();
  const below = (count: number): number => (count <= 1 ? 0 : uniformInt(generator, 0, count - 1));
  return { die: (grain) => 1 + below(grain.length), pick: below, below };
}
