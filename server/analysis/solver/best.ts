/** The searches for a solution's chance and for `best`, in their order, each with its share of the budget. */
import type Fraction from 'fraction.js';
import { errandFor, runErrand, type Errand, type ErrandResult, type Waiting } from './errands.ts';
import type { Expedition, Refutation } from './expedition.ts';
import { asChance, compare, greater, isExact, NEVER, type Bounds } from './position.ts';
import type { WrittenSolution } from './solution.ts';
import type { Solver } from './solver.ts';
import { isLenient, proverOfPlan, type Trial } from './trial.ts';

const SOLUTIONS_SHARE: number = 0.5;
const FLOORS_SHARE: number = 0.25;
/** On top of the budget. */
const BULKS_SHARE: number = 0.2;
/** A plan's positions take longer to find, so the main search does so many meanwhile for each of them. */
const PACE: number = 2;
/** In positions: what is not decided by then is scouted. */
const FIRST_LOOK: number = 10_000;

/** A solution is judged by itself first. Where its defences are too many to try at once, a strong one is looked for. */
export function trySolution(
  solver: Solver,
  { blocks }: WrittenSolution,
  expedition: Expedition,
): [Trial, Refutation | null] {
  const { puzzle, budget } = solver;
  const first = budget.within(FIRST_LOOK, () => solver.try(blocks));
  if (first.isComplete || first.breaches.length > 0) return [first, null];
  const refuted = expedition.refute(blocks);
  if (compare(refuted.high, NEVER) === 0) return [first, refuted];
  const trial = budget.within(SOLUTIONS_SHARE * budget.most, () => solver.try(blocks));
  if (trial.isComplete || !isLenient(blocks)) return [trial, refuted];
  const chance = budget.within(FLOORS_SHARE * budget.most, () => proverOfPlan(puzzle, blocks, budget).best(NEVER));
  return [{ ...trial, chance }, refuted];
}

export function* resultOf(errand: Errand, { puzzle, budget }: Solver): Waiting<ErrandResult> {
  const result = (yield errand) ?? runErrand(puzzle, errand, (spent) => budget.report(spent));
  budget.spend(result.positions);
  return result;
}

/** With the errand that tells what makes the search large, if that is not finished. */
export function* findBest(
  solver: Solver,
  known: Fraction,
  expedition: Expedition,
  onErrand?: (errand: Errand) => void,
): Waiting<[Bounds, Errand | null]> {
  const { budget, puzzle } = solver;
  const within = (positions: number): Bounds =>
    budget.within(positions, () => solver.best(greater(known, expedition.proved?.chance ?? NEVER)));
  let best = within(FIRST_LOOK);
  if (isExact(best)) return [best, null];
  expedition.explore(known);
  best = within(FIRST_LOOK);
  if (isExact(best)) return [best, null];

  const plan = expedition.found?.plan ?? expedition.plan;
  const isWorthProving =
    puzzle.opponents === 'best' && plan.length > 0 && !budget.isSpent && expedition.farOutdoes(best);
  const floor = isWorthProving
    ? errandFor('floor', plan, Math.min(FLOORS_SHARE * budget.most, budget.left / (1 + PACE)))
    : null;
  const bulk = errandFor('bulk', plan, BULKS_SHARE * budget.most);
  for (const errand of floor ? [floor, bulk] : [bulk]) onErrand?.(errand);
  if (floor && !isExact(within(PACE * floor.positions)))
    expedition.takeFloor(plan, asChance((yield* resultOf(floor, solver)).floor));
  return [within(Infinity), bulk];
}
