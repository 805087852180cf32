/** Searches that share nothing with the main one, so that another thread can make them meanwhile, with the same result. */
import type Fraction from 'fraction.js';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { daemonOf } from '../../engine/index.ts';
import { Budget } from './budget.ts';
import { findBulk, type Bulk } from './bulk.ts';
import { NEVER } from './position.ts';
import type { Lines } from './scout/field.ts';
import { blocksOf } from './strategy/lines.ts';
import { proverOfPlan } from './trial.ts';

export interface Errand {
  /** What the plan is proved to reach against every defence, or what makes the search large. */
  readonly wants: 'floor' | 'bulk';
  readonly plan: Lines;
  readonly positions: number;
}

export interface ErrandResult {
  readonly floor: Fraction;
  readonly bulk: Bulk | null;
  readonly positions: number;
}

/** It yields an errand when it needs the result, and is answered with null where it has to run that itself. */
export type Waiting<Result> = Generator<Errand, Result, ErrandResult | null>;

/** Of the positions that the lines were found in, only who acts is kept. */
export function errandFor(wants: Errand['wants'], lines: Lines, positions: number): Errand {
  const plan = lines.map((line): Lines[number] => {
    const [{ seat }, daemon] = [line.decision, daemonOf(line.decision, line.move)];
    const decision = daemon ? ({ kind: 'action', seat, daemon } as const) : ({ kind: 'petition', seat } as const);
    const { stage, move, tests, isTry, repeats } = line;
    return { stage, decision, move, tests, isTry, repeats, wanted: [], misplaced: [] };
  });
  return { wants, plan, positions };
}

export function floorOf(puzzle: Puzzle, plan: Lines, budget: Budget): Fraction {
  return proverOfPlan(puzzle, blocksOf(plan, puzzle), budget).best(NEVER).low;
}

/** `onProgress` may throw, which cancels it. */
export function runErrand(
  puzzle: Puzzle,
  { wants, plan, positions }: Errand,
  onProgress: (spent: number) => void,
): ErrandResult {
  const budget = new Budget(positions, onProgress);
  return {
    floor: wants === 'floor' ? floorOf(puzzle, plan, budget) : NEVER,
    bulk: wants === 'bulk' ? findBulk(puzzle, plan, budget, positions) : null,
    positions: budget.spent,
  };
}

export function unaided<Result>(work: Waiting<Result>): Result {
  for (;;) {
    const step = work.next(null);
    if (step.done) return step.value;
  }
}
