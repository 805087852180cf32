/** The best answer in a position that someone has reached by hand. */
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { pendingDecision, type Move, type State } from '../../engine/index.ts';
import { Budget } from './budget.ts';
import { Deeds } from './deeds.ts';
import { Graph } from './graph.ts';
import { branchesOf } from './lines-of-play.ts';
import { compare, isExact, NEVER } from './position.ts';
import { Prover } from './prover.ts';
import type { PuzzlePosition } from './puzzle-position.ts';
import { Referee } from './referee.ts';
import { Restriction } from './restriction.ts';
import { Search } from './search.ts';

/** In positions: a second or so, and a little more for choosing among equal defences. */
const THINKING_BUDGET: number = 100_000;
const CHOOSING_BUDGET: number = 20_000;
const MOST_DEEDS: number = 12;

/** Of defences that do alike, the first that leaves the solver the most to do. */
function stiffest(root: PuzzlePosition, branches: readonly number[], search: Search): number | undefined {
  const restriction = new Restriction(search.budget, 'solver');
  const isEnough = (branch: number, deeds: number): boolean | null =>
    search.reaches(restriction.viewOf(root.after(branch), deeds), root.high);
  let left = branches;
  for (let deeds = 0; deeds < MOST_DEEDS && left.length > 1 && !search.budget.isSpent; deeds++) {
    const harder = left.filter((branch) => isEnough(branch, deeds) === false);
    if (harder.length === 0) break;
    left = harder;
  }
  return left[0];
}

/** The branch that the opponents take, in a position whose chance is known. */
export function bestDefenceAt(position: PuzzlePosition, search: Search): number | undefined {
  const holds = (branch: number): boolean => compare(position.after(branch).high, position.high) <= 0;
  // Where the solver has no chance left, there is nothing more to ask.
  if (compare(position.high, NEVER) === 0) return branchesOf(position).find(holds);
  return search.budget.aside(Math.min(CHOOSING_BUDGET, search.budget.most), () => {
    for (const each of branchesOf(position)) search.settles(position.after(each), position.high);
    return stiffest(position, branchesOf(position).filter(holds), search);
  });
}

/** For whoever has the pending decision. Null if the budget runs out. */
export function bestMove(puzzle: Puzzle, state: State, positions: number = THINKING_BUDGET): Move | null {
  const budget = new Budget(positions);
  const referee = new Referee(puzzle, new Deeds(), budget);
  const moves = referee.movesAt(state);
  const isSolver = pendingDecision(state)?.seat === puzzle.solver;
  if (moves.length <= 1 || (!isSolver && puzzle.opponents === 'default')) return moves[0] ?? null;
  const { root } = new Graph(referee, state);
  const search = new Search(budget);
  const chance = new Prover(search, root).best(NEVER);
  if (!isExact(chance)) return null;
  if (root.mover === 'nobody') return moves[0] ?? null;
  return moves[(isSolver ? search.branchReaching(root, chance.low) : bestDefenceAt(root, search)) ?? -1] ?? null;
}
