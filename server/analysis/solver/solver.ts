/** The questions that one puzzle's graph can answer. */
import type Fraction from 'fraction.js';
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { createState } from '../../engine/setup/create-state.ts';
import type { Budget } from './budget.ts';
import { Deeds } from './deeds.ts';
import { Graph, type PuzzlePosition } from './graph.ts';
import type { Blocks } from './plan.ts';
import { CERTAIN, compare, greater, isExact, NEVER, type Bounds } from './position.ts';
import { Referee } from './referee.ts';
import { Restriction, type Ration } from './restriction.ts';
import { Search } from './search.ts';
import { draftLines } from './strategy/draft.ts';
import { blocksOf, type Strategy } from './strategy/lines.ts';
import { tidy, type Merge } from './strategy/tidy.ts';
import { tryPlan, type Trial } from './trial.ts';

/** A short strategy has this many deeds at most. */
const MOST_DEEDS: number = 12;
/** In positions: the short search's first turn, and a last one to find a strategy that reads well. */
const SHORT_SEARCH = { first: 500, last: 20_000 } as const;
const FULL_SEARCHS_SHARE: number = 6;
/** In positions: for putting one strategy into lines, and for tidying them. */
const WRITING_ALLOWANCE: number = 100_000;

export class Solver {
  readonly graph: Graph;
  readonly search: Search;
  readonly #unrationed: Restriction;

  constructor(
    readonly puzzle: Puzzle,
    readonly budget: Budget,
    readonly deeds: Deeds = new Deeds(),
  ) {
    this.graph = new Graph(new Referee(puzzle, this.deeds), createState(puzzle.setup), budget);
    this.search = new Search(budget);
    this.#unrationed = new Restriction(budget);
  }

  try(blocks: Blocks): Trial {
    return tryPlan(this.puzzle, blocks, this.deeds, this.budget);
  }

  /** `known` is a chance that some strategy is proved to reach. */
  best(known: Fraction = NEVER): Bounds {
    const { root } = this.graph;
    let low = known;
    const improve = (view: PuzzlePosition): boolean => {
      low = greater(low, this.search.chanceAbove(view, low).low);
      return compare(view.high, low) <= 0;
    };
    const views = this.#shortViews(this.#unrationed);
    // One bad outcome refutes a claim of certainty, so that is by far the quickest to settle.
    const surely = (): void => {
      if (views.find((view) => this.search.reaches(view, CERTAIN) !== false)?.low === CERTAIN) low = CERTAIN;
    };
    const shortly = (): void => void views.every(improve);
    this.#inTurns(
      [surely, shortly],
      () => improve(root),
      () => isExact({ low, high: root.high }),
    );
    return { low, high: root.high };
  }

  /** A view of the start in which the chance is proved to be reached. False if it cannot be, and null if unknown. */
  reaching(chance: Fraction, ration?: Ration): PuzzlePosition | false | null {
    const restriction = ration ? new Restriction(this.budget, { ration }) : this.#unrationed;
    const full = ration ? restriction.viewOf(this.graph.root) : this.graph.root;
    const views = [...this.#shortViews(restriction), full];
    const proved = (): PuzzlePosition | undefined => views.find(({ low }) => compare(low, chance) >= 0);
    const isRefuted = (): boolean => compare(full.high, chance) < 0;
    const shortly = (): void => void views.some((view) => view === full || this.search.reaches(view, chance) !== false);
    this.#inTurns(
      [shortly],
      () => this.search.reaches(full, chance) !== null,
      () => proved() !== undefined || isRefuted(),
    );
    if (proved() === full) this.budget.aside(SHORT_SEARCH.last, shortly);
    return proved() ?? (isRefuted() ? false : null);
  }

  /** Lines for a view that `reaching` gave. */
  strategy(view: PuzzlePosition, chance: Fraction, merge: Merge, ration?: Ration): Strategy {
    const draft = this.budget.aside(WRITING_ALLOWANCE, () => draftLines(this.graph, view, chance));
    return this.budget.aside(WRITING_ALLOWANCE, () =>
      tidy(draft, merge, (lines) => {
        const { isComplete, breaches, deeds, chance: reached } = this.try(blocksOf(lines, this.puzzle));
        const keepsRation = !ration || (deeds.get(ration.deed) ?? 0) <= ration.times;
        return { breaches, deeds, holds: isComplete && keepsRation && compare(reached.low, chance) >= 0 };
      }),
    );
  }

  #shortViews(restriction: Restriction): PuzzlePosition[] {
    return Array.from({ length: MOST_DEEDS + 1 }, (_, deeds) => restriction.viewOf(this.graph.root, deeds));
  }

  /**
   * Only the full search can prove that there is nothing better, but one for few deeds finds good play far sooner.
   * So they take ever longer turns, each going on from the bounds that are known. `fully` tells whether it finished.
   */
  #inTurns(shortSearches: readonly (() => void)[], fully: () => boolean, isSettled: () => boolean): void {
    const { budget } = this;
    for (let turn: number = SHORT_SEARCH.first; !isSettled() && !budget.isSpent; turn *= 2) {
      for (const shortly of shortSearches) if (!isSettled()) budget.within(turn, shortly);
      const wasCutShort = !isSettled() && budget.within(FULL_SEARCHS_SHARE * turn, () => !fully() && budget.isSpent);
      if (!wasCutShort) return;
    }
  }
}
