/** The questions that one puzzle's graph can answer. */
import type Fraction from 'fraction.js';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { createState } from '../../engine/setup/create-state.ts';
import type { Budget } from './budget.ts';
import { Deeds } from './deeds.ts';
import { Graph, type PuzzlePosition } from './graph.ts';
import type { Blocks } from './plan.ts';
import { CERTAIN, compare, NEVER, type Bounds } from './position.ts';
import { Referee } from './referee.ts';
import { restricted, type Restriction } from './restriction.ts';
import { Search } from './search.ts';
import { draftLines } from './strategy/draft.ts';
import { blocksOf, type Strategy } from './strategy/lines.ts';
import { tidy, type Merge } from './strategy/tidy.ts';
import { tryPlan, type Trial } from './trial.ts';

export type Ration = NonNullable<Restriction['rationed']>;

/** Short strategies are looked for first, with this many deeds at most, and in positions. */
const SHORT = { deeds: 8, glance: 5_000, search: 30_000 } as const;
/** In positions: for putting one strategy into lines, and for tidying them. */
const WRITING_ALLOWANCE: number = 100_000;

export class Solver {
  readonly graph: Graph;
  readonly search: Search;
  readonly #deeds: Deeds = new Deeds();

  constructor(
    readonly puzzle: Puzzle,
    readonly budget: Budget,
  ) {
    this.graph = new Graph(new Referee(puzzle, this.#deeds), createState(puzzle.setup), budget);
    this.search = new Search(budget);
  }

  try(blocks: Blocks): Trial {
    return tryPlan(this.puzzle, blocks, this.#deeds, this.budget);
  }

  /** `known` is a chance that some strategy is proved to reach. */
  best(known: Fraction = NEVER): Bounds {
    const { root } = this.graph;
    if (compare(known, CERTAIN) === 0 || this.budget.within(SHORT.glance, () => this.#shortest(CERTAIN)))
      return { low: CERTAIN, high: CERTAIN };
    const { low, high } = this.search.chanceAbove(root, known);
    return { low: compare(low, known) < 0 ? known : low, high };
  }

  /** A view of the start in which the chance is proved to be reached. False if it cannot be, and null if unknown. */
  reaching(chance: Fraction, rationed?: Ration): PuzzlePosition | false | null {
    const short = this.budget.within(SHORT.glance, () => this.#shortest(chance, rationed));
    if (short !== null) return short;
    const { root } = this.graph;
    const view = rationed ? restricted({ rationed }, this.budget)(root) : root;
    return (
      this.search.reaches(view, chance) &&
      (this.budget.aside(SHORT.search, () => this.#shortest(chance, rationed)) ?? view)
    );
  }

  /** Lines for a view that `reaching` gave. */
  strategy(view: PuzzlePosition, chance: Fraction, merge: Merge, rationed?: Ration): Strategy {
    const draft = this.budget.aside(WRITING_ALLOWANCE, () => draftLines(this.graph, view, chance));
    return this.budget.aside(WRITING_ALLOWANCE, () =>
      tidy(draft, merge, (lines) => {
        const trial = this.try(blocksOf(lines, this.puzzle));
        const keepsRation = !rationed || (trial.deeds.get(rationed.deed) ?? 0) <= rationed.times;
        const holds = trial.isComplete && keepsRation && compare(trial.chance.low, chance) >= 0;
        return { breaches: trial.breaches, holds };
      }),
    );
  }

  #shortest(chance: Fraction, rationed?: Ration): PuzzlePosition | null {
    for (let deeds = 0; deeds <= SHORT.deeds && !this.budget.isSpent; deeds++) {
      const view = restricted({ rationed, deeds }, this.budget)(this.graph.root);
      if (this.search.reaches(view, chance)) return view;
    }
    return null;
  }
}
