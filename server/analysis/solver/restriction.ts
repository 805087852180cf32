/** A puzzle with some moves taken away. It is a view of the same graph, so the engine plays no move twice. */
import type Fraction from 'fraction.js';
import type { Budget } from './budget.ts';
import type { Deed } from './deeds.ts';
import { MISSED, PuzzlePosition } from './graph.ts';
import { compare, NEVER, type Mover, type Reputation } from './position.ts';

export interface Restriction {
  /** The solver may do this only so often. */
  readonly rationed?: { readonly deed: Deed; readonly times: number };
  /** The solver may do only so many deeds in all. */
  readonly deeds?: number;
  /** The opponents give default answers. */
  readonly passive?: boolean;
}

/** Looking at a position again costs about this much of finding it. */
const POSITIONS_A_VIEW: number = 0.125;

/** The positions that are reached with one amount left to do. */
class Layer {
  readonly #positions: Map<PuzzlePosition, PuzzlePosition> = new Map();

  constructor(
    readonly restriction: Restriction,
    readonly budget: Budget,
    readonly timesLeft: number,
    readonly deedsLeft: number,
    readonly layers: Map<string, Layer>,
  ) {}

  viewOf(position: PuzzlePosition): PuzzlePosition {
    this.budget.spend(POSITIONS_A_VIEW);
    if (position.mover === 'nobody') return position;
    if (!this.restriction.passive && compare(position.high, NEVER) === 0) return MISSED;
    let view = this.#positions.get(position);
    if (view === undefined) this.#positions.set(position, (view = new RestrictedPosition(position, this)));
    return view;
  }

  /** Null if these deeds are more than is left. */
  after(done: readonly Deed[]): Layer | null {
    if (done.length === 0) return this;
    const timesLeft = this.timesLeft - done.filter((deed) => deed === this.restriction.rationed?.deed).length;
    const deedsLeft = this.deedsLeft - done.length;
    if (timesLeft < 0 || deedsLeft < 0) return null;
    if (timesLeft === this.timesLeft && deedsLeft === this.deedsLeft) return this;
    const key = `${timesLeft} ${deedsLeft}`;
    const layer = this.layers.get(key) ?? new Layer(this.restriction, this.budget, timesLeft, deedsLeft, this.layers);
    this.layers.set(key, layer);
    return layer;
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
    // Fewer moves cannot raise the solver's chance.
    if (!layer.restriction.passive) this.high = whole.high;
  }

  get width(): number {
    const { restriction, deedsLeft } = this.layer;
    const isForced = this.mover === 'solver' ? deedsLeft === 0 : this.mover === 'opponent' && restriction.passive;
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
  }
}

/** Gives the restricted view of any position, as if play began there. */
export function restricted(restriction: Restriction, budget: Budget): (position: PuzzlePosition) => PuzzlePosition {
  const { rationed, deeds = Infinity } = restriction;
  const layer = new Layer(restriction, budget, rationed?.times ?? Infinity, deeds, new Map());
  return (position) => layer.viewOf(position);
}
