/** How much searching is allowed. */
import type Fraction from 'fraction.js';

/** In positions. */
export const DEFAULT_SEARCH_BUDGET: number = 1_000_000;

const POSITIONS_A_REPORT: number = 256;
const SHORT_FRACTION: bigint = 2n ** 128n;
const HEX_DIGITS_A_POSITION: number = 80;

export class Budget {
  spent: number = 0;
  #limit: number;
  #nextReport: number = 0;

  /** `onProgress` may throw, which cancels the search. */
  constructor(
    readonly most: number,
    readonly onProgress: (spent: number, most: number) => void = () => undefined,
  ) {
    this.#limit = most;
  }

  get isSpent(): boolean {
    return this.spent >= this.#limit;
  }

  get left(): number {
    return Math.max(0, this.#limit - this.spent);
  }

  spend(positions: number): void {
    this.spent += positions;
    if (this.spent < this.#nextReport) return;
    this.#nextReport = this.spent + POSITIONS_A_REPORT;
    this.report();
  }

  /** `unpaid` is what a search with a budget of its own has taken so far. */
  report(unpaid: number = 0): void {
    const spent = this.spent + unpaid;
    this.onProgress(Math.floor(spent), Math.ceil(Math.max(this.most, this.#limit, spent)));
  }

  /** Pays for working out a long fraction. The time that it takes to reduce grows with the square of its length. */
  reckoned(result: Fraction): Fraction {
    if (result.d > SHORT_FRACTION) this.spend((result.d.toString(16).length / HEX_DIGITS_A_POSITION) ** 2);
    return result;
  }

  forgo(positions: number): void {
    this.#limit -= positions;
  }

  /** Runs a task on at most this much of what is left. */
  within<Result>(positions: number, task: () => Result): Result {
    return this.#limitedTo(Math.min(this.#limit, this.spent + positions), task);
  }

  /** Runs a task on an allowance of its own, which takes nothing from the proof. */
  aside<Result>(positions: number, task: () => Result): Result {
    const before = this.spent;
    const result = this.#limitedTo(before + positions, task);
    this.#limit += this.spent - before;
    return result;
  }

  #limitedTo<Result>(limit: number, task: () => Result): Result {
    const outer = this.#limit;
    this.#limit = limit;
    try {
      return task();
    } finally {
      this.#limit = outer;
    }
  }
}
