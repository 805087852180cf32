/**
 * Proves what chance a start has. A search with few moves for the solver finds good play soon, and one with few for the
 * opponents soon shows that there is no better. Neither meets the endless chases in which both sides flee. Only the
 * full search is sure to settle the matter, so all take ever longer turns, each going on from the others' bounds.
 */
import Fraction from 'fraction.js';
import type { PuzzlePosition } from './puzzle-position.ts';
import { CERTAIN, compare, greater, type Bounds } from './position.ts';
import { Restriction } from './restriction.ts';
import type { Search } from './search.ts';

const MOST_MOVES = { solver: 12, opponent: 2 } as const;
/** In positions. */
const FIRST_TURN: number = 250;
const FULL_SEARCHS_TURNS: number = 2;
/** In positions: a last look for a short strategy, which reads better, once a long one is proved. */
const LAST_LOOK: number = 20_000;

/** The least likely play that is skimmed at first, and at last. */
const RARITY = { first: 2 ** -6, last: 2 ** -20 } as const;
/** Bounds that are closer than this are left to the exact searches. */
const CLOSE: Fraction = new Fraction(1, 200);

export class Prover {
  #rarest: number = RARITY.first;
  /** The start with 0, 1, 2… moves for that side. */
  readonly #views: Readonly<Record<'solver' | 'opponent', readonly PuzzlePosition[]>>;

  constructor(
    readonly search: Search,
    readonly root: PuzzlePosition,
  ) {
    const viewsOf = (side: 'solver' | 'opponent'): PuzzlePosition[] => {
      const restriction = new Restriction(search.budget, side);
      return Array.from({ length: MOST_MOVES[side] + 1 }, (_, moves) => restriction.viewOf(root, moves));
    };
    this.#views = { solver: viewsOf('solver'), opponent: viewsOf('opponent') };
  }

  /** `known` is a chance that some strategy is proved to reach. */
  best(known: Fraction): Bounds {
    const { root, search } = this;
    const low = (): Fraction => greater(known, root.low);
    const isSettled = (): boolean => compare(root.high, low()) <= 0;
    const weigh = (view: PuzzlePosition): boolean => isSettled() || search.settles(view, low());
    this.#inTurns(isSettled, () => weigh(root), [
      // One bad outcome refutes a claim of certainty, so that is by far the quickest to settle.
      () => this.#seek(CERTAIN),
      () => this.#views.opponent.every(weigh),
      () => this.#views.solver.every(weigh),
      () => this.#edge(low),
    ]);
    return { low: low(), high: root.high };
  }

  /** A view of the start in which the chance is proved to be reached. False if it cannot be, and null if unknown. */
  reaching(chance: Fraction): PuzzlePosition | false | null {
    const { root, search } = this;
    const proved = (): PuzzlePosition | undefined =>
      [...this.#views.solver, root].find(({ low }) => compare(low, chance) >= 0);
    const isRefuted = (): boolean => compare(root.high, chance) < 0;
    this.#inTurns(
      () => proved() !== undefined || isRefuted(),
      () => search.reaches(root, chance) !== null,
      [() => this.#seek(chance), () => this.#views.opponent.every((view) => search.reaches(view, chance))],
    );
    if (proved() === root) search.budget.aside(LAST_LOOK, () => this.#seek(chance));
    return proved() ?? (isRefuted() ? false : null);
  }

  /** Moves the bounds together by asking about a chance between them, which is far cheaper than asking for the best. */
  #edge(low: () => Fraction): void {
    const { root, search } = this;
    while (this.#rarest >= RARITY.last && compare(root.high, low().add(CLOSE)) > 0) {
      const asked = low().add(root.high.sub(low()).div(4)).floor(3);
      const answer = search.skims(root, asked, this.#rarest);
      if (search.budget.isSpent) return;
      if (answer === null) this.#rarest /= 4;
    }
  }

  #seek(chance: Fraction): boolean {
    return this.#views.solver.some((view) => this.search.reaches(view, chance) !== false);
  }

  /** A search that ends before its turn does has no more to give. */
  #inTurns(isSettled: () => boolean, fully: () => unknown, restricted: readonly (() => unknown)[]): void {
    const { budget } = this.search;
    let open = [...restricted, fully];
    for (let turn = FIRST_TURN; open.length > 0 && !isSettled() && !budget.isSpent; turn *= 2) {
      const share = (search: () => unknown): number => (search === fully ? FULL_SEARCHS_TURNS : 1) * turn;
      open = open.filter((search) => isSettled() || budget.within(share(search), () => (search(), budget.isSpent)));
    }
  }
}
