/** Whether a written solution does what it should. */
import { bestDefence, lineAlong, stiffestDefence, type Line } from './lines-of-play.ts';
import type { Refutation } from './expedition.ts';
import type { PlanFault } from './plan.ts';
import { compare, lesser, NEVER, type Bounds } from './position.ts';
import type { Lines } from './scout/field.ts';
import type { WrittenSolution } from './solution.ts';
import type { Solver } from './solver.ts';
import { isLenient, type Trial } from './trial.ts';

export interface SolutionFindings extends Pick<WrittenSolution, 'late' | 'ignored'> {
  readonly chance: Bounds;
  /** Null if that is unknown. False too where the script is broken, or never reaches a goal that may be in reach. */
  readonly reachesBest: boolean | null;
  readonly breaches: readonly { readonly fault: PlanFault; readonly line: Line }[];
  /** How the opponents hold it below `best`, where all defences were tried. */
  readonly defence: Line | null;
  /** The strongest defence that was found, where they were not. */
  readonly refutation: Lines | null;
  /** Against a sound solution: the defence that asks most of it. */
  readonly resistance: Line | null;
}

function reachesBest(
  { isComplete, breaches }: Trial,
  { blocks }: WrittenSolution,
  chance: Bounds,
  best: Bounds,
): boolean | null {
  if (breaches.length > 0 || compare(chance.high, best.low) < 0) return false;
  if (compare(chance.high, NEVER) === 0 && compare(best.high, NEVER) > 0) return false;
  return (isComplete || isLenient(blocks)) && compare(chance.low, best.high) >= 0 ? true : null;
}

export function judge(
  solver: Solver,
  trial: Trial,
  written: WrittenSolution,
  best: Bounds,
  refuted: Refutation | null,
): SolutionFindings {
  const { graph, isComplete, breaches } = trial;
  const { budget, search } = solver;
  const chance = { low: trial.chance.low, high: lesser(trial.chance.high, refuted?.high ?? trial.chance.high) };
  const verdict = written.late.length === 0 && reachesBest(trial, written, chance, best);
  const isBeaten = verdict === false && isComplete && breaches.length === 0;
  return {
    late: written.late,
    ignored: written.ignored,
    chance,
    reachesBest: verdict,
    breaches: breaches.map(({ fault, path }) => ({ fault, line: lineAlong(graph, path) })),
    defence: isBeaten ? budget.aside(budget.most, () => bestDefence(graph, search)) : null,
    refutation: isComplete ? null : (refuted?.defence ?? null),
    resistance: verdict === true && isComplete ? budget.aside(budget.most, () => stiffestDefence(graph, search)) : null,
  };
}
