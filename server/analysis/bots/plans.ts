import type { Move } from '../../engine/index.ts';

/** A move, and the souls that it is expected to gain. */
export interface Plan {
  readonly move: Move;
  readonly worth: number;
}

/** The first of the best. */
export function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > most) [best, most] = [item, worth];
  }
  return best;
}

export function bestFirst(plans: readonly Plan[]): Plan[] {
  return plans.toSorted((one, other) => other.worth - one.worth);
}
