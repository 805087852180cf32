/** A position that also knows what the solver does on the way to the next, and the two ways that a puzzle can end. */
import type Fraction from 'fraction.js';
import type { Deed } from './deeds.ts';
import { CERTAIN, NEVER, Position, type Mover } from './position.ts';

export const NO_DEEDS: readonly Deed[] = [];

export abstract class PuzzlePosition extends Position {
  abstract override after(branch: number): PuzzlePosition;
  abstract deedsOn(branch: number): readonly Deed[];
}

class Ending extends PuzzlePosition {
  readonly mover: Mover = 'nobody';
  readonly width: number = 0;

  constructor(chance: Fraction) {
    super();
    this.narrow(chance, chance);
  }

  after(): PuzzlePosition {
    return this;
  }

  chanceOf(): Fraction {
    return CERTAIN;
  }

  reputationOf(): undefined {
    return undefined;
  }

  deedsOn(): readonly Deed[] {
    return NO_DEEDS;
  }
}

export const REACHED: PuzzlePosition = new Ending(CERTAIN);
export const MISSED: PuzzlePosition = new Ending(NEVER);
