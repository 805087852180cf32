/** All that is found out about one puzzle. */
import type Fraction from 'fraction.js';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { findBest, resultOf, trySolution } from './best.ts';
import { Budget, DEFAULT_SEARCH_BUDGET } from './budget.ts';
import type { Bulk } from './bulk.ts';
import { findCooks, rationsOf, type Cook } from './cooks.ts';
import type { Errand, Waiting } from './errands.ts';
import { Expedition } from './expedition.ts';
import { findIdleParts, type IdleParts } from './idle.ts';
import type { Blocks } from './plan.ts';
import { compare, isExact, NEVER, type Bounds } from './position.ts';
import type { Prospect } from './scout/prospect.ts';
import type { OpenSecret } from './secrets.ts';
import { layOutSolution } from './solution.ts';
import { Solver } from './solver.ts';
import { blocksOf, type Strategy } from './strategy/lines.ts';
import type { Merge } from './strategy/tidy.ts';
import { findTemptations, type Temptations } from './tempting.ts';
import type { Trial } from './trial.ts';
import { judge, type SolutionFindings } from './verdict.ts';

export interface SolveOptions {
  /** In positions. */
  readonly budget?: number;
  /** Whether to find out what no line of the puzzle asks for, but its author wants to know. */
  readonly advises?: boolean;
  readonly merge: Merge;
  /** It may throw, which cancels the search. */
  readonly onProgress?: (positions: number, most: number, found: Prospect | null) => void;
  /** Told of each errand as soon as its result may come to be needed. */
  readonly onErrand?: (errand: Errand) => void;
}

export interface PuzzleFindings {
  readonly best: Bounds;
  /** The best plan that was found, where `best` is not known. */
  readonly found: Prospect | null;
  readonly bulk: Bulk | null;
  readonly solution: SolutionFindings | null;
  /** Null where none is known, or where the written solution is one and no advice is wanted. */
  readonly strategy: Strategy | null;
  /** Null if that is unknown, or there is no sound solution to be unique. */
  readonly isUnique: boolean | null;
  /** Cooks were looked for, and the budget ran out first. */
  readonly isUniquenessOpen: boolean;
  /** Of the written solution, or with none written, of `strategy`. */
  readonly cooks: readonly Cook[];
  readonly mayHaveMoreCooks: boolean;
  readonly temptations: Temptations | null;
  readonly idle: IdleParts | null;
  /** What `best`, the solution's chance and the cooks were found with, though a player would not know it. */
  readonly openSecrets: readonly OpenSecret[];
  readonly positions: number;
  readonly budget: number;
  readonly isOutOfBudget: boolean;
  /** The verdict was settled by a defence to the solution, so half of the budget was left unused. */
  readonly isCurtailed: boolean;
}

/** The play that a smaller puzzle is held against. */
interface Reference {
  readonly blocks: Blocks | null;
  readonly deeds: Trial['deeds'] | null;
  readonly isUnique: boolean;
  readonly cooks: readonly Cook[];
}

/** Each kind of advice may take this share of the budget, on top of it. */
const ADVICE_SHARE: number = 0.1;

/** Whether a puzzle has this best, and whether these lines reach it with the same moves, and with the same cooks. */
function matches(solver: Solver, best: Fraction, { blocks, deeds, isUnique, cooks }: Reference): boolean | null {
  const trial = blocks && solver.try(blocks);
  if (trial && !trial.isComplete) return null;
  if (trial && (trial.breaches.length > 0 || compare(trial.chance.low, best) !== 0)) return false;
  if (trial && deeds && [...deeds].some(([deed, times]) => trial.deeds.get(deed) !== times)) return false;
  const bounds = solver.best(trial?.chance.low);
  if (compare(bounds.low, best) > 0 || compare(bounds.high, best) < 0) return false;
  if (!isExact(bounds)) return null;
  for (const { strategy, spared } of cooks) {
    const isKept = strategy.isProved
      ? solver.proved(strategy.lines, best, spared[0])
      : solver.reaching(best, spared[0]);
    if (!isKept) return solver.budget.isSpent ? null : false;
  }
  for (const ration of trial && isUnique ? rationsOf(trial.deeds) : []) {
    const view = solver.reaching(best, ration);
    if (view !== false) return view === null ? null : false;
  }
  return true;
}

function strategyFor(solver: Solver, chance: Fraction, { proved }: Expedition, merge: Merge): Strategy | null {
  if (proved && compare(proved.chance, chance) >= 0)
    return solver.tidied({ lines: proved.plan, isProved: true, deeds: null }, chance, merge);
  const view = solver.budget.aside(solver.budget.most, () => solver.reaching(chance));
  return view ? solver.strategy(view, chance, merge) : null;
}

/** The scout's plan, unless the search has since proved a better one. */
function bestFound(solver: Solver, expedition: Expedition, merge: Merge): Prospect | null {
  const { low } = solver.graph.root;
  if (expedition.isOutdoneBy(low)) expedition.adopt(strategyFor(solver, low, expedition, merge)?.lines ?? []);
  return expedition.found;
}

export function* solving(puzzle: Puzzle, options: SolveOptions): Waiting<PuzzleFindings> {
  const { budget: most = DEFAULT_SEARCH_BUDGET, advises = false, merge, onProgress } = options;
  const advice = advises ? most * ADVICE_SHARE : 0;
  let soFar: Prospect | null = null;
  const budget = new Budget(most, (done, all) => onProgress?.(done, all, soFar));
  const solver = new Solver(puzzle, budget);
  const expedition = new Expedition(solver, merge, (found) => (soFar = found));
  const written = puzzle.solution && layOutSolution(puzzle, puzzle.solution.phases);
  const [trial, refuted] = written ? trySolution(solver, written, expedition) : [null, null];
  const isCurtailed = refuted !== null && compare(refuted.high, NEVER) === 0;
  if (isCurtailed) budget.forgo(most / 2);
  const [best, weighing] = yield* findBest(solver, trial?.chance.low ?? NEVER, expedition, options.onErrand);
  if (compare(best.low, best.high) > 0) throw new Error('The proved bounds on the best chance contradict each other.');
  const solution = written && trial && judge(solver, trial, written, best, refuted);
  const isSolved = isExact(best) && compare(best.low, NEVER) > 0;
  const isSound = isSolved && solution?.reachesBest === true;
  // Uniqueness costs the most, so where no line asks about it, it gets only what advice gets.
  const allowance = puzzle.claims.some(({ kind }) => kind === 'unique') ? most : advice;
  const ofSolution =
    isSound && trial?.isComplete
      ? budget.within(allowance, () => findCooks(solver, trial.deeds, best.low, merge))
      : null;
  const isUnique = ofSolution?.isUnique ?? null;
  const isOutOfBudget = budget.isSpent || (!isCurtailed && trial?.isOutOfBudget === true);
  const opened = new Map([solver.graph, trial?.graph].flatMap((graph) => [...(graph?.referee.secrecy.opened ?? [])]));
  const strategy = isSolved && (advises || !isSound) ? strategyFor(solver, best.low, expedition, merge) : null;
  const deeds = advises && written === null ? strategy?.deeds : null;
  const cooked = deeds ? budget.aside(advice, () => findCooks(solver, deeds, best.low, merge)) : ofSolution;
  const { cooks = [], isComplete: knowsAllCooks = false } = cooked ?? {};
  const reference: Reference =
    isSound && written && trial
      ? { blocks: written.blocks, deeds: trial.deeds, isUnique: isUnique === true, cooks }
      : {
          blocks: strategy?.isProved ? blocksOf(strategy.lines, puzzle) : null,
          deeds: strategy?.deeds ?? null,
          isUnique: false,
          cooks,
        };
  // A part may serve only a cook that has not been found.
  const isUnchanged = (without: Puzzle): boolean | null =>
    matches(new Solver(without, budget, solver.deeds), best.low, reference) && (knowsAllCooks || null);
  const looksForIdle = advises && isSolved && (ofSolution !== null || written === null);
  if (!isExact(best) && written && trial && expedition.isOutdoneBy(trial.chance.low))
    expedition.adoptWritten(written.blocks);
  const found = isExact(best) ? null : bestFound(solver, expedition, merge);
  return {
    best,
    found,
    bulk: found && weighing && (yield* resultOf(weighing, solver)).bulk,
    solution,
    strategy,
    isUnique,
    isUniquenessOpen: isSound && allowance > 0 && isUnique === null,
    cooks,
    mayHaveMoreCooks: advises && cooked?.isComplete === false,
    temptations: advises && isSolved ? budget.aside(advice, () => findTemptations(solver)) : null,
    idle: looksForIdle ? budget.aside(advice, () => findIdleParts(puzzle, isUnchanged)) : null,
    openSecrets: [...opened.values()],
    positions: Math.round(budget.spent),
    budget: most,
    isOutOfBudget,
    isCurtailed,
  };
}
