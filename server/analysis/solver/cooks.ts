/** Second ways to a puzzle's best chance. */
import type Fraction from 'fraction.js';
import type { Deed } from './deeds.ts';
import { Expedition } from './expedition.ts';
import type { Ration } from './restriction.ts';
import type { Solver } from './solver.ts';
import type { Strategy } from './strategy/lines.ts';
import type { Merge } from './strategy/tidy.ts';

export interface Cook {
  /** The solution's moves that it does without, or with fewer of. */
  readonly spared: Ration[];
  readonly strategy: Strategy;
}

export interface Cooks {
  readonly cooks: readonly Cook[];
  /** Null if that is unknown. */
  readonly isUnique: boolean | null;
  /** False if the budget ran out, so that there may be more. */
  readonly isComplete: boolean;
}

/** In positions: before the scout is asked, and for each further cook once one is known. */
const FIRST_LOOK: number = 20_000;
const LAST_LOOK: number = 50_000;

/** Each of a solution's deeds, once less often. One that has no last time is done without. */
export function rationsOf(deeds: ReadonlyMap<Deed, number>): Ration[] {
  return [...deeds].map(([deed, times]) => ({ deed, times: times === Infinity ? 0 : times - 1 }));
}

/** All searches are views of the graph that proved `best`, so what that proof ruled out is not searched again. */
export function findCooks(solver: Solver, deeds: ReadonlyMap<Deed, number>, chance: Fraction, merge: Merge): Cooks {
  const { budget } = solver;
  const firstLook = Math.min(FIRST_LOOK, budget.left / (2 * deeds.size));
  const cooks: Cook[] = [];
  const searched = (ration: Ration, positions: number): Strategy | false | null => {
    const view = budget.within(positions, () => solver.reaching(chance, ration));
    return view && solver.strategy(view, chance, merge, ration);
  };
  const ways: readonly ((ration: Ration) => Strategy | false | null)[] = [
    (ration): ReturnType<typeof searched> => searched(ration, firstLook),
    (ration): Strategy | null => (budget.isSpent ? null : new Expedition(solver, merge).cook(chance, ration)),
    (ration): ReturnType<typeof searched> => searched(ration, cooks.length > 0 ? LAST_LOOK : Infinity),
  ];
  let open = rationsOf(deeds);
  for (const way of ways) {
    open = open.filter((ration) => {
      const known = cooks.find(
        ({ strategy }) => strategy.deeds && (strategy.deeds.get(ration.deed) ?? 0) <= ration.times,
      );
      known?.spared.push(ration);
      const strategy = known === undefined && way(ration);
      if (strategy) cooks.push({ spared: [ration], strategy });
      return strategy === null;
    });
  }
  return { cooks, isUnique: cooks.length > 0 ? false : open.length === 0 || null, isComplete: open.length === 0 };
}
