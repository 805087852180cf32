/** What stops a run: a card that loops, divides by zero or passes a limit. */
import type { Origin } from './program.ts';

export const PLAY_LIMITS = {
  /** Triggers that fire one another. */
  chain: 10_000,
  /** Steps that wait their turn behind a long chain. */
  backlog: 20_000,
  /** Steps in one phase. */
  steps: 1_000_000,
  pieces: 2_000,
  /** Dice in one roll. */
  dice: 200,
  /** Passes of one loop, cards in one draw, places in one random move, and numbers to choose from. */
  repeats: 10_000,
  /** Items that tests of lists inside one another look at, in one question. */
  tests: 10_000_000,
  /** Of souls, Favours, Disfavours or counters in one heap. */
  amount: 1_000_000_000,
} as const;

/** A chain of more triggers than this may be running away. */
export const LONG_CHAIN: number = 200;

export type Limit = keyof typeof PLAY_LIMITS;
/** A `loop` has been shown to come back to the same state for ever. */
export type PlayFault = Limit | 'division' | 'unknown order' | 'loop';

export class PlayError extends Error {
  /** The card and line that ran, filled in by the nearest card code. Null where no card is to blame. */
  origin: Origin | null = null;
  /** The triggers that led there, earliest first. */
  chain: readonly Origin[] = [];

  constructor(
    readonly fault: PlayFault,
    /** The number that passed the limit. */
    readonly asked: number = 0,
  ) {
    super(fault);
  }

  /** Play went on and on, whichever limit it met first. */
  get isRunaway(): boolean {
    if (this.fault === 'division' || this.fault === 'unknown order') return false;
    return this.fault === 'steps' || this.chain.length > LONG_CHAIN;
  }
}

export function withinLimit(limit: Limit, asked: number): number {
  if (asked > PLAY_LIMITS[limit]) throw new PlayError(limit, asked);
  return asked;
}
