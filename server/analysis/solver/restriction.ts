/** A puzzle with some moves taken away. It is a view of the same graph, so the engine plays no move twice. */
import type Fraction from 'fraction.js';
import type { Budget } from './budget.ts';
import type { Deed } from './deeds.ts';
import { MISSED, PuzzlePosition } from './graph.ts';
import { CERTAIN, compare, NEVER, type Mover, type Reputation } from './position.ts';

/** The solver may do this only so often. */
export interface Ration {
  readonly deed: Deed;
  readonly times: number;
}

interface Terms {
  readonly ration?: Ration;
  /** The opponents give default answers. */
  readonly passive?: boolean;
}

/** Looking at a position again costs about this much of finding it. */
const POSITIONS_A_VIEW: number = 0.125;

export class Restriction {
  readonly #layers: Map<string, Layer> = new Map();

  constructor(
    readonly budget: Budget,
    readonly terms: Terms = {},
  ) {}

  /** As if play began at this position, with so many deeds in all left to the solver. */
  viewOf(position: PuzzlePosition, deeds: number = Infinity): PuzzlePosition {
    return this.layer(this.terms.ration?.times ?? Infinity, deeds).viewOf(position);
  }

  layer(timesLeft: number, deedsLeft: number): Layer {
    const key = `${timesLeft} ${deedsLeft}`;
    let layer = this.#layers.get(key);
    if (layer === undefined) this.#layers.set(key, (layer = new Layer(this, timesLeft, deedsLeft)));
    return layer;
  }
}

/** The positions that are reached with one amount left to do. */
class Layer {
  readonly #positions: Map<PuzzlePosition, PuzzlePosition> = new Map();

  constructor(
    readonly restriction: Restriction,
    readonly timesLeft: number,
    readonly deedsLeft: number,
  ) {}

  viewOf(position: PuzzlePosition): PuzzlePosition {
    const { budget, terms } = this.restriction;
    budget.spend(POSITIONS_A_VIEW);
    if (position.mover === 'nobody') return position;
    if (!terms.passive && compare(position.high, NEVER) === 0) return MISSED;
    let view = this.#positions.get(position);
    if (view === undefined) this.#positions.set(position, (view = new RestrictedPosition(position, this)));
    // Fewer moves cannot raise the solver's chance.
    if (!terms.passive) view.narrow(NEVER, position.high);
    return view;
  }

  /** Null if these deeds are more than is left. */
  after(done: readonly Deed[]): Layer | null {
    if (done.length === 0) return this;
    const timesLeft = this.timesLeft - done.filter((deed) => deed === this.restriction.terms.ration?.deed).length;
    const deedsLeft = this.deedsLeft - done.length;
    return timesLeft < 0 || deedsLeft < 0 ? null : this.restriction.layer(timesLeft, deedsLeft);
  }
}

class RestrictedPosition extends PuzzlePosition {
  readonly mover: Mover;

  constructor(
    readonly whole: PuzzlePosition,
    readonly layer: Layer,
  ) {
    super();
    this.mover = whole.mover;
  }

  get width(): number {
    const { restriction, deedsLeft } = this.layer;
    const isForced = this.mover === 'solver' ? deedsLeft === 0 : this.mover === 'opponent' && restriction.terms.passive;
    return isForced ? 1 : this.whole.width;
  }

  after(branch: number): PuzzlePosition {
    return this.layer.after(this.whole.deedsOn(branch))?.viewOf(this.whole.after(branch)) ?? MISSED;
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
    this.whole.close();
    // What can be reached with fewer moves can be reached with all.
    if (!this.layer.restriction.terms.passive) this.whole.narrow(this.low, CERTAIN);
  }
}
