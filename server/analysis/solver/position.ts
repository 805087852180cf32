/** A game as the search sees it: positions, each with proved bounds on the chance of the goal. */
import Fraction from 'fraction.js';

export const NEVER: Fraction = new Fraction(0);
export const CERTAIN: Fraction = new Fraction(1);

/** Neither may be negative. Most bounds are the two constants, so identity settles most comparisons. */
export function compare(one: Fraction, other: Fraction): number {
  if (one === other) return 0;
  if (one === NEVER) return other === CERTAIN || other.n !== 0n ? -1 : 0;
  if (other === NEVER) return one === CERTAIN || one.n !== 0n ? 1 : 0;
  if (one === CERTAIN) return Number(other.n < other.d) - Number(other.n > other.d);
  if (other === CERTAIN) return Number(one.n > one.d) - Number(one.n < one.d);
  const left = one.n * other.d;
  const right = other.n * one.d;
  return Number(left > right) - Number(left < right);
}

/** Brings a number within 0 and 1, which are then the two constants. */
export function asChance(number: Fraction): Fraction {
  if (number.n === 0n || number.s < 0n) return NEVER;
  return number.n >= number.d ? CERTAIN : number;
}

export function greater(one: Fraction, other: Fraction): Fraction {
  return compare(one, other) >= 0 ? one : other;
}

export function lesser(one: Fraction, other: Fraction): Fraction {
  return compare(one, other) <= 0 ? one : other;
}

export interface Bounds {
  readonly low: Fraction;
  readonly high: Fraction;
}

export function isExact({ low, high }: Bounds): boolean {
  return compare(low, high) === 0;
}

export type Mover = 'solver' | 'opponent' | 'chance' | 'nobody';

/** How often a move has decided a position. The search tries such moves first. */
export interface Reputation {
  successes: number;
}

export abstract class Position implements Bounds {
  low: Fraction = NEVER;
  high: Fraction = CERTAIN;
  /** Its place on the stack of a running search, or -1. */
  openAt: number = -1;

  abstract readonly mover: Mover;
  /** The number of moves, with the default first, or of outcomes: none where there are too many to list. */
  abstract readonly width: number;
  abstract after(branch: number): Position;
  abstract chanceOf(branch: number): Fraction;
  abstract reputationOf(branch: number): Reputation | undefined;

  /** Its moves are too many to list, so those that are listed can bound its chance on one side only. */
  get isCutShort(): boolean {
    return false;
  }

  close(): void {
    this.openAt = -1;
  }

  narrow(low: Fraction, high: Fraction): void {
    this.low = greater(this.low, low);
    this.high = lesser(this.high, high);
  }
}
