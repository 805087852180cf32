/**
 * Bounds for play in which only chance has a say. The chance of being in each position is carried forward, the largest
 * first, so the rare and endless chases that a search by depth gets lost in are left to the last. It is counted in whole
 * grains and rounded down, and what is lost or left over counts as unknown.
 */
import Fraction from 'fraction.js';
import type { Budget } from './budget.ts';
import { asChance, CERTAIN, NEVER, type Bounds, type Position } from './position.ts';

const GRAINS: bigint = 2n ** 60n;
const FINEST: bigint = GRAINS / 2n ** 24n;
const POSITIONS_A_VISIT: number = 0.05;

export function likeliestFirst(root: Position, budget: Budget): Bounds {
  const waiting = new Map<Position, bigint>();
  let [reached, missed] = [0n, 0n];
  const arrive = (position: Position, grains: bigint): void => {
    if (position.low === CERTAIN) reached += grains;
    else if (position.high === NEVER) missed += grains;
    else waiting.set(position, (waiting.get(position) ?? 0n) + grains);
  };
  arrive(root, GRAINS);
  for (let least = GRAINS / 2n; least >= FINEST && !budget.isSpent; least /= 4n) {
    for (const [position, grains] of waiting) {
      if (grains < least) continue;
      if (budget.isSpent) break;
      waiting.delete(position);
      budget.spend(POSITIONS_A_VISIT * position.width);
      for (let branch = 0; branch < position.width; branch++) {
        const { n, d } = position.chanceOf(branch);
        arrive(position.after(branch), (grains * n) / d);
      }
      position.close();
    }
  }
  return { low: asChance(new Fraction(reached, GRAINS)), high: asChance(new Fraction(GRAINS - missed, GRAINS)) };
}
