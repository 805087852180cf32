/** The best answer in a position that someone has reached by hand. */
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { pendingDecision, type Move, type State } from '../../engine/index.ts';
import { Budget } from './budget.ts';
import { Deeds } from './deeds.ts';
import { Graph, movesAt } from './graph.ts';
import { compare, isExact, NEVER } from './position.ts';
import { Prover } from './prover.ts';
import { Referee } from './referee.ts';
import { Search } from './search.ts';

/** In positions: a second or so. */
const THINKING_BUDGET: number = 100_000;

/** For whoever has the pending decision, and the default among equals. Null if the budget runs out. */
export function bestMove(puzzle: Puzzle, state: State, positions: number = THINKING_BUDGET): Move | null {
  const moves = movesAt(state);
  const isSolver = pendingDecision(state)?.seat === puzzle.solver;
  if (moves.length <= 1 || (!isSolver && puzzle.opponents === 'default')) return moves[0] ?? null;
  const budget = new Budget(positions);
  const { root } = new Graph(new Referee(puzzle, new Deeds()), state, budget);
  const search = new Search(budget);
  const chance = new Prover(search, root).best(NEVER);
  if (!isExact(chance)) return null;
  if (isSolver) return moves[search.branchReaching(root, chance.low)] ?? null;
  return moves.find((_, branch) => compare(root.after(branch).high, chance.high) <= 0) ?? null;
}
