/** The questions that one puzzle's graph can answer. */
import type Fraction from 'fraction.js';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { createState } from '../../engine/index.ts';
import type { Budget } from './budget.ts';
import { Deeds } from './deeds.ts';
import { Graph } from './graph.ts';
import type { PuzzlePosition } from './puzzle-position.ts';
import type { Blocks } from './plan.ts';
import { compare, NEVER, type Bounds } from './position.ts';
import { Prover } from './prover.ts';
import { Referee } from './referee.ts';
import { Restriction, type Ration } from './restriction.ts';
import { Search } from './search.ts';
import { draftLines } from './strategy/draft.ts';
import { blocksOf, type Strategy, type StrategyLine } from './strategy/lines.ts';
import { standingOrders } from './strategy/standing-orders.ts';
import { tidy, type Merge, type Proof } from './strategy/tidy.ts';
import { proverOfPlan, tryPlan, type Trial } from './trial.ts';

/** In positions: for putting one strategy into lines, and for tidying them. */
const WRITING_ALLOWANCE: number = 100_000;

export class Solver {
  readonly graph: Graph;
  readonly search: Search;
  readonly #prover: Prover;

  constructor(
    readonly puzzle: Puzzle,
    readonly budget: Budget,
    readonly deeds: Deeds = new Deeds(),
  ) {
    this.graph = new Graph(new Referee(puzzle, this.deeds, budget), createState(puzzle.setup));
    this.search = new Search(budget);
    this.#prover = new Prover(this.search, this.graph.root);
  }

  try(blocks: Blocks): Trial {
    return tryPlan(this.puzzle, blocks, this.deeds, this.budget);
  }

  best(known: Fraction = NEVER): Bounds {
    return this.#prover.best(known);
  }

  startOn({ deed, times }: Ration): PuzzlePosition {
    return new Restriction(this.budget, 'solver', deed).viewOf(this.graph.root, times);
  }

  reaching(chance: Fraction, ration?: Ration): PuzzlePosition | false | null {
    return (ration ? new Prover(this.search, this.startOn(ration)) : this.#prover).reaching(chance);
  }

  #proof(lines: readonly StrategyLine[], chance: Fraction, ration?: Ration): ReturnType<Proof> {
    const { isComplete, breaches, deeds, chance: reached } = this.try(blocksOf(lines, this.puzzle));
    const keepsRation = !ration || (deeds.get(ration.deed) ?? 0) <= ration.times;
    return { breaches, deeds, holds: isComplete && keepsRation && compare(reached.low, chance) >= 0 };
  }

  /** Null unless the lines reach the chance against every defence. */
  proved(lines: readonly StrategyLine[], chance: Fraction, ration?: Ration): Strategy | null {
    const { holds, deeds } = this.#proof(lines, chance, ration);
    return holds ? { lines, isProved: true, deeds } : null;
  }

  tidied(draft: Strategy, chance: Fraction, merge: Merge, ration?: Ration): Strategy {
    const { puzzle, budget } = this;
    const prove: Proof = (lines) => this.#proof(lines, chance, ration);
    const holds = (lines: readonly StrategyLine[]): boolean => {
      if (ration) return prove(lines).holds;
      const { search, root } = proverOfPlan(puzzle, blocksOf(lines, puzzle), budget);
      return search.reaches(root, chance) === true;
    };
    return budget.aside(WRITING_ALLOWANCE, () => tidy(draft, merge, holds, prove));
  }

  /** Lines for a view that `reaching` gave. */
  strategy(view: PuzzlePosition, chance: Fraction, merge: Merge, ration?: Ration): Strategy {
    const lines = this.budget.aside(WRITING_ALLOWANCE, () => draftLines(this.graph, view, chance));
    const first = this.tidied({ lines, isProved: false, deeds: null }, chance, merge, ration);
    const orders = first.isProved ? null : this.budget.aside(WRITING_ALLOWANCE, () => standingOrders(this.graph, view));
    const second = orders && this.tidied({ ...first, lines: orders }, chance, merge, ration);
    return second?.isProved ? second : first;
  }
}
