/**
 * A puzzle with some of one side's moves taken away. It is a view of the same graph, so the engine plays no move twice.
 * Fewer moves never help a side, so what is proved of a view bounds the whole, and the other way round.
 */
import type Fraction from 'fraction.js';
import type { Budget } from './budget.ts';
import type { Deed } from './deeds.ts';
import { MISSED, PuzzlePosition } from './puzzle-position.ts';
import { CERTAIN, NEVER, type Mover, type Reputation } from './position.ts';

/** The solver may do this only so often. */
export interface Ration {
  readonly deed: Deed;
  readonly times: number;
}

/** Looking at a position again costs about this much of finding it. */
const POSITIONS_A_VIEW: number = 0.125;

export class Restriction {
  /** By how many moves are left. */
  readonly #views: Map<PuzzlePosition, PuzzlePosition>[] = [];

  /** It counts the solver's deeds, or only one of them, or the opponents' answers that are not the default. */
  constructor(
    readonly budget: Budget,
    readonly side: 'solver' | 'opponent',
    readonly only: Deed | null = null,
  ) {}

  /** As if play began at this position, with so many counted moves left. */
  viewOf(position: PuzzlePosition, left: number): PuzzlePosition {
    this.budget.spend(POSITIONS_A_VIEW);
    const isSolver = this.side === 'solver';
    if (left < 0 || (isSolver && position.high === NEVER)) return MISSED;
    if (position.mover === 'nobody') return position;
    const views = (this.#views[left] ??= new Map());
    let view = views.get(position);
    if (view === undefined) views.set(position, (view = new RestrictedPosition(position, this, left)));
    view.narrow(isSolver ? NEVER : position.low, isSolver ? position.high : CERTAIN);
    return view;
  }

  costOf(position: PuzzlePosition, branch: number): number {
    if (this.side === 'opponent') return Number(position.mover === 'opponent' && branch > 0);
    const done = position.deedsOn(branch);
    return this.only === null || done.length === 0 ? done.length : done.filter((deed) => deed === this.only).length;
  }
}

class RestrictedPosition extends PuzzlePosition {
  readonly mover: Mover;

  constructor(
    readonly whole: PuzzlePosition,
    readonly restriction: Restriction,
    readonly left: number,
  ) {
    super();
    this.mover = whole.mover;
  }

  get width(): number {
    const { side, only } = this.restriction;
    return this.left === 0 && this.mover === side && only === null ? 1 : this.whole.width;
  }

  override get isCutShort(): boolean {
    return this.width > 1 && this.whole.isCutShort;
  }

  after(branch: number): PuzzlePosition {
    const { restriction, whole, left } = this;
    return restriction.viewOf(whole.after(branch), left - restriction.costOf(whole, branch));
  }

  chanceOf(branch: number): Fraction {
    return this.whole.chanceOf(branch);
  }

  reputationOf(branch: number): Reputation | undefined {
    return this.whole.reputationOf(branch);
  }

  deedsOn(branch: number): readonly Deed[] {
    return this.whole.deedsOn(branch);
  }

  override close(): void {
    super.close();
    if (this.restriction.side === 'solver') this.whole.narrow(this.low, CERTAIN);
    else this.whole.narrow(NEVER, this.high);
    this.whole.close();
  }
}
