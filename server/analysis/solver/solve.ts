/** All that is found out about one puzzle. */
import type Fraction from 'fraction.js';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { Budget, DEFAULT_SEARCH_BUDGET } from './budget.ts';
import { findIdleParts, type IdleParts } from './idle.ts';
import { bestDefence, lineAlong, type Line } from './lines-of-play.ts';
import type { Blocks, PlanFault } from './plan.ts';
import { compare, isExact, NEVER, type Bounds } from './position.ts';
import type { Ration } from './restriction.ts';
import type { OpenSecret } from './secrets.ts';
import { layOutSolution, type WrittenSolution } from './solution.ts';
import { Solver } from './solver.ts';
import { blocksOf, type Strategy } from './strategy/lines.ts';
import type { Merge } from './strategy/tidy.ts';
import { findTemptations, type Temptations } from './tempting.ts';
import type { Trial } from './trial.ts';

export interface SolveOptions {
  /** In positions. */
  readonly budget?: number;
  /** Whether to find out what no line of the puzzle asks for, but its author wants to know. */
  readonly advises?: boolean;
  readonly merge: Merge;
  /** It may throw, which cancels the search. */
  readonly onProgress?: (positions: number, most: number) => void;
}

export interface SolutionFindings extends Pick<WrittenSolution, 'late' | 'ignored'> {
  readonly chance: Bounds;
  /** Null if that is unknown. False too where the script is broken. */
  readonly reachesBest: boolean | null;
  readonly breaches: readonly { readonly fault: PlanFault; readonly line: Line }[];
  /** How the opponents hold it below `best`. */
  readonly defence: Line | null;
}

export interface Cook {
  /** The solution's moves that it does without, or with fewer of. */
  readonly spared: Ration[];
  readonly strategy: Strategy;
}

export interface PuzzleFindings {
  readonly best: Bounds;
  readonly solution: SolutionFindings | null;
  /** Null where none is known, or where the written solution is one and no advice is wanted. */
  readonly strategy: Strategy | null;
  /** Null if that is unknown, or there is no sound solution to be unique. */
  readonly isUnique: boolean | null;
  /** Cooks were looked for, and the budget ran out first. */
  readonly isUniquenessOpen: boolean;
  readonly cooks: readonly Cook[];
  readonly temptations: Temptations | null;
  readonly idle: IdleParts | null;
  /** What `best`, the solution's chance and the cooks were found with, though a player would not know it. */
  readonly openSecrets: readonly OpenSecret[];
  readonly positions: number;
  readonly budget: number;
  readonly isOutOfBudget: boolean;
}

/** The play that a smaller puzzle is held against. */
interface Reference {
  readonly blocks: Blocks | null;
  readonly deeds: Trial['deeds'] | null;
  readonly isUnique: boolean;
}

/** Each kind of advice may take this share of the budget, on top of it. */
const ADVICE_SHARE: number = 0.1;

function reachesBest({ chance, isComplete, breaches }: Trial, best: Bounds): boolean | null {
  if (breaches.length > 0 || compare(chance.high, best.low) < 0) return false;
  return isComplete && compare(chance.low, best.high) >= 0 ? true : null;
}

/** Each of a solution's deeds, once less often. */
function rationsOf({ deeds }: Trial): Ration[] {
  return [...deeds].map(([deed, times]) => ({ deed, times: times - 1 }));
}

function findCooks(solver: Solver, trial: Trial, merge: Merge): Pick<PuzzleFindings, 'cooks' | 'isUnique'> {
  const cooks: Cook[] = [];
  let isKnown = true;
  for (const ration of rationsOf(trial)) {
    const known = cooks.find(({ strategy: { deeds } }) => deeds && (deeds.get(ration.deed) ?? 0) <= ration.times);
    known?.spared.push(ration);
    const view = known === undefined && solver.reaching(trial.chance.low, ration);
    isKnown &&= view !== null;
    if (view) cooks.push({ spared: [ration], strategy: solver.strategy(view, trial.chance.low, merge, ration) });
  }
  return { cooks, isUnique: cooks.length > 0 ? false : isKnown || null };
}

/** Whether a puzzle has this best, and whether these lines reach it with the same moves, and as uniquely. */
function matches(solver: Solver, best: Fraction, { blocks, deeds, isUnique }: Reference): boolean | null {
  const trial = blocks && solver.try(blocks);
  if (trial && !trial.isComplete) return null;
  if (trial && (trial.breaches.length > 0 || compare(trial.chance.low, best) !== 0)) return false;
  if (trial && deeds && [...deeds].some(([deed, times]) => trial.deeds.get(deed) !== times)) return false;
  const bounds = solver.best(trial?.chance.low);
  if (compare(bounds.low, best) > 0 || compare(bounds.high, best) < 0) return false;
  if (!isExact(bounds)) return null;
  for (const ration of trial && isUnique ? rationsOf(trial) : []) {
    const view = solver.reaching(best, ration);
    if (view !== false) return view === null ? null : false;
  }
  return true;
}

function judge(solver: Solver, trial: Trial, written: WrittenSolution, best: Bounds): SolutionFindings {
  const { graph, chance } = trial;
  const verdict = written.late.length === 0 && reachesBest(trial, best);
  const isBeaten = verdict === false && trial.isComplete && trial.breaches.length === 0;
  return {
    late: written.late,
    ignored: written.ignored,
    chance,
    reachesBest: verdict,
    breaches: trial.breaches.map(({ fault, path }) => ({ fault, line: lineAlong(graph, path) })),
    defence: isBeaten ? solver.budget.aside(solver.budget.most, () => bestDefence(graph, solver.search)) : null,
  };
}

export function solvePuzzle(puzzle: Puzzle, options: SolveOptions): PuzzleFindings {
  const { budget: most = DEFAULT_SEARCH_BUDGET, advises = false, merge, onProgress } = options;
  const advice = advises ? most * ADVICE_SHARE : 0;
  const budget = new Budget(most, onProgress);
  const solver = new Solver(puzzle, budget);
  const written = puzzle.solution && layOutSolution(puzzle, puzzle.solution.phases);
  const trial = written && solver.try(written.blocks);
  const best = solver.best(trial?.chance.low);
  const solution = written && trial && judge(solver, trial, written, best);
  const isSolved = isExact(best) && compare(best.low, NEVER) > 0;
  const isSound = isSolved && solution?.reachesBest === true;
  // Uniqueness costs the most, so where no line asks about it, it gets only what advice gets.
  const allowance = puzzle.claims.some(({ kind }) => kind === 'unique') ? most : advice;
  const { cooks = [], isUnique = null } =
    isSound && trial ? budget.within(allowance, () => findCooks(solver, trial, merge)) : {};
  const isOutOfBudget = budget.isSpent;
  const opened = new Map([solver.graph, trial?.graph].flatMap((graph) => [...(graph?.referee.secrecy.opened ?? [])]));
  const view = isSolved && (advises || !isSound) && budget.aside(most, () => solver.reaching(best.low));
  const strategy = view ? solver.strategy(view, best.low, merge) : null;
  const reference: Reference =
    isSound && written && trial
      ? { blocks: written.blocks, deeds: trial.deeds, isUnique: isUnique === true }
      : {
          blocks: strategy?.isProved ? blocksOf(strategy.lines, puzzle) : null,
          deeds: strategy?.deeds ?? null,
          isUnique: false,
        };
  const isUnchanged = (without: Puzzle): boolean | null =>
    matches(new Solver(without, budget, solver.deeds), best.low, reference);
  return {
    best,
    solution,
    strategy,
    isUnique,
    isUniquenessOpen: isSound && allowance > 0 && isUnique === null,
    cooks,
    temptations: advises && isSolved ? budget.aside(advice, () => findTemptations(solver)) : null,
    idle: advises && isSolved ? budget.aside(advice, () => findIdleParts(puzzle, isUnchanged)) : null,
    openSecrets: [...opened.values()],
    positions: Math.round(budget.spent),
    budget: most,
    isOutOfBudget,
  };
}
