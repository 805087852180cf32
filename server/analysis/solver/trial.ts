/** Tries a plan against every defence and every fall of the dice. */
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { createState } from '../../engine/index.ts';
import { isOptional } from '../scenario/cursor.ts';
import type { Budget } from './budget.ts';
import { Deeds, type Deed } from './deeds.ts';
import { Graph } from './graph.ts';
import type { PuzzlePosition } from './puzzle-position.ts';
import { Plan, type Blocks, type PlanFault } from './plan.ts';
import { isExact, type Bounds } from './position.ts';
import { Prover } from './prover.ts';
import { Referee } from './referee.ts';
import { Search } from './search.ts';

export interface Breach {
  readonly fault: PlanFault;
  /** The branches from the start that lead to it. */
  readonly path: readonly number[];
}

export interface Trial {
  readonly graph: Graph;
  /** Against the best defence. Play that breaks the script misses the goal. */
  readonly chance: Bounds;
  /** False if the budget ran out, or play could not be followed. */
  readonly isComplete: boolean;
  readonly isOutOfBudget: boolean;
  /** The first for each line. */
  readonly breaches: readonly Breach[];
  /** The most times that any line of play does each deed. */
  readonly deeds: ReadonlyMap<Deed, number>;
}

type Ways = Map<PuzzlePosition, { readonly from: PuzzlePosition; readonly branch: number } | null>;

function pathTo(position: PuzzlePosition, ways: Ways): number[] {
  const path: number[] = [];
  for (let way = ways.get(position); way; way = ways.get(way.from)) path.push(way.branch);
  return path.reverse();
}

/** Scripts are strict in every outcome, so nothing is pruned. Going by breadth finds the shortest way to each fault. */
function survey({ root, budget }: Graph, plan: Plan): { breaches: Breach[]; isComplete: boolean } {
  const breaches = new Map<unknown, Breach>();
  const note = (path: () => number[]): void => {
    for (const fault of plan.faults.splice(0))
      if (!breaches.has(fault.line)) breaches.set(fault.line, { fault, path: path() });
  };
  note(() => []);
  const ways: Ways = new Map([[root, null]]);
  let isComplete = true;
  for (const from of ways.keys()) {
    isComplete &&= !budget.isSpent && (from.width > 0 || from.mover === 'nobody');
    if (!isComplete) break;
    for (let branch = 0; branch < from.width; branch++) {
      const next = from.after(branch);
      if (!ways.has(next)) ways.set(next, { from, branch });
      note(() => [...pathTo(from, ways), branch]);
    }
    from.close();
  }
  return { breaches: [...breaches.values()], isComplete };
}

/** No defence and no fall of the dice can break such lines. */
export function isLenient(blocks: Blocks): boolean {
  return [...blocks.values()].flat().every((line) => line.kind === 'move' && isOptional(line));
}

/** For a plan's chance alone, which needs no search of play that could not lower it. */
export function proverOfPlan(puzzle: Puzzle, blocks: Blocks, budget: Budget): Prover {
  const referee = new Referee(puzzle, new Deeds(), budget, new Plan(blocks, 'solver'));
  return new Prover(new Search(budget), new Graph(referee, createState(puzzle.setup)).root);
}

export function tryPlan(puzzle: Puzzle, blocks: Blocks, deeds: Deeds, budget: Budget): Trial {
  const plan = new Plan(blocks, 'solver', true);
  const graph = new Graph(new Referee(puzzle, deeds, budget, plan), createState(puzzle.setup));
  const { breaches, isComplete } = survey(graph, plan);
  const chance = new Search(budget).chanceAt(graph.root);
  return {
    graph,
    chance,
    isComplete: isComplete && isExact(chance),
    isOutOfBudget: budget.isSpent,
    breaches,
    deeds: plan.deeds,
  };
}
