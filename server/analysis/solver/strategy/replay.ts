/** Walks the graph with states at hand, and remembers each step, since a draft is played through many times. */
import { dequal } from 'dequal';
import { copyState, type Decision, type Move, type State } from '../../../engine/index.ts';
import type { Graph, Visit } from '../graph.ts';
import type { PuzzlePosition } from '../puzzle-position.ts';
import type { Onlooker } from '../referee.ts';

export interface Question {
  readonly state: State;
  readonly decision: Decision;
}

export interface Step {
  /** The solver's decisions on the way that had one answer. A script's lines are offered to those too. */
  readonly forced: readonly Question[];
  readonly visit: Visit;
}

export class Replay {
  readonly first: Step;
  readonly #visits: Map<PuzzlePosition, { visit: Visit; steps: Step[]; moves?: readonly Move[] }> = new Map();

  constructor(
    readonly graph: Graph,
    root: PuzzlePosition,
  ) {
    this.first = this.#watching((onlooker) => graph.visit(root, onlooker));
  }

  step(visit: Visit, branch: number): Step {
    const steps = this.#visits.get(visit.position)?.steps ?? [];
    return (steps[branch] ??= this.#watching((onlooker) => this.graph.follow(visit, branch, onlooker)));
  }

  /** Where the steps that were taken from here have led. */
  taken({ position }: Visit): Visit[] {
    return Object.values(this.#visits.get(position)?.steps ?? []).map(({ visit }) => visit);
  }

  moves({ position, moment }: Visit): readonly Move[] {
    const known = this.#visits.get(position);
    return known
      ? (known.moves ??= this.graph.referee.movesAt(moment.state))
      : this.graph.referee.movesAt(moment.state);
  }

  branchOf(visit: Visit, move: Move): number {
    return this.moves(visit).findIndex((listed) => listed.verb === move.verb && dequal(listed, move));
  }

  #watching(play: (onlooker: Onlooker) => Visit): Step {
    const forced: Question[] = [];
    const visit = play((state, decision) => {
      if (decision.seat === this.graph.referee.puzzle.solver) forced.push({ state: copyState(state), decision });
    });
    const known = this.#visits.get(visit.position) ?? { visit, steps: [] };
    this.#visits.set(visit.position, known);
    return { forced, visit: known.visit };
  }
}
