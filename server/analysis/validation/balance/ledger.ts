/** Says which cards stand out from the base set, and which need more games. */
import { RISK } from '../../scenario/intervals.ts';
import type { Account, TurnReport } from './account.ts';
import type { Use } from './bout.ts';
import { GAUGES, type Gauge } from './gauges.ts';
import { criticalValue, type Estimate, type Sample } from './statistics.ts';
import { yardsticksOf, type Yardstick } from './yardsticks.ts';

export interface Reading {
  readonly gauge: Gauge;
  /** Against a blank. */
  readonly change: Estimate;
  /** Against the base set's average. */
  readonly excess: number;
  readonly outlier: 'high' | 'low' | null;
}

export interface Measurement {
  readonly pairs: number;
  /** How many would measure it closely enough. */
  readonly pairsNeeded: number;
  readonly readings: readonly Reading[];
  readonly uses: Readonly<Record<Use, number>>;
  readonly tries: Readonly<Account['tries']>;
  readonly turns: readonly TurnReport[];
}

export const FEWEST_PAIRS: number = 20;
/** In standard errors: how near the bar a card must be to get more games for that. */
const NEAR_THE_BAR: number = 0.6;

/** The share of its tries up to which a spell is never worth its cost, the share up to which it may be, and how many tries tell. */
const WORTHLESS = { share: 0.01, suspect: 0.03, tries: 200 } as const;

/** The expert tried its spell often, and it was all but never better than doing nothing. */
export function isNeverWorthIt({ tries }: Pick<Measurement, 'tries'>): boolean {
  return tries.games >= FEWEST_PAIRS && tries.worthwhile <= WORTHLESS.share * tries.games;
}

function maybeWorthless({ tries }: Account): boolean {
  return (
    tries.games >= FEWEST_PAIRS && tries.games < WORTHLESS.tries && tries.worthwhile <= WORTHLESS.suspect * tries.games
  );
}

/** The spread that a card is held against. */
export function toleranceOf({ kind, gauge, spread }: Yardstick): number {
  // The base Arcana are many, and have been shown to lie close together.
  return Math.max(spread, GAUGES[gauge].leastSpread / (kind === 'arcana' && gauge === 'win' ? 2 : 1));
}

/**
 * How far a card is from the base set's average, in units of its own error and that set's spread together. The judge
 * errs by a share of the change, so the question is how far it could err about an ordinary card.
 */
function scoreOf(sample: Sample, yardstick: Yardstick): number {
  const { mean, error: luck } = sample.sampled;
  const error = Math.hypot(luck, sample.doubtUpTo(Math.abs(yardstick.mean) + 2 * toleranceOf(yardstick)));
  const excess = mean - yardstick.mean;
  // A card that does its work slowly is not weak for that.
  return yardstick.gauge === 'instant' && excess < 0 ? 0 : excess / Math.hypot(error, toleranceOf(yardstick));
}

/** The score past which a card is an outlier. It keeps the chance of any false alarm in so many tests at 5%. */
export function barFor(tests: number): number {
  return criticalValue(RISK / Math.max(1, tests));
}

export class Ledger {
  readonly yardsticks: readonly Yardstick[];
  readonly #bar: number;

  /** `cards` is how many are judged together. */
  constructor(
    readonly accounts: readonly Account[],
    players: number,
    cards: number = accounts.length,
  ) {
    this.yardsticks = [...new Set(accounts.map(({ kind }) => kind))].flatMap((kind) => yardsticksOf(kind, players));
    this.#bar = barFor(cards);
  }

  #readingsOf(account: Account): (Reading & { readonly score: number })[] {
    return account.samples.map((sample) => {
      const { gauge, figure, estimate: change } = sample;
      const yardstick = this.yardsticks.find((each) => each.kind === account.kind && each.gauge === gauge);
      const score = yardstick === undefined || account.pairs < FEWEST_PAIRS ? 0 : scoreOf(sample, yardstick);
      const outlier = Math.abs(score) <= this.#bar ? null : score > 0 ? 'high' : 'low';
      return { gauge, change, excess: figure.mean - (yardstick?.mean ?? 0), outlier, score };
    });
  }

  /** Its interval is still too wide, or it is too near the bar to say on which side it lies. */
  isOpen(account: Account): boolean {
    const isNear = this.#readingsOf(account).some(({ score }) => Math.abs(Math.abs(score) - this.#bar) < NEAR_THE_BAR);
    return account.pairs < account.pairsNeeded || isNear || maybeWorthless(account);
  }

  measurementOf(account: Account | undefined): Measurement | null {
    if (account === undefined || account.pairs < 2) return null;
    const { pairs, pairsNeeded, uses, tries, turns } = account;
    const readings = this.#readingsOf(account).map(({ gauge, change, excess, outlier }) => ({
      gauge,
      change,
      excess,
      outlier,
    }));
    return { pairs, pairsNeeded, readings, uses, tries, turns };
  }
}
