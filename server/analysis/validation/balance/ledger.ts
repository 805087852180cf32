/** Adds up paired games, and says which cards stand out from the base set. */
import type { EntrantKind } from './entrants.ts';
import type { Ending, Use } from './paired-games.ts';
import { criticalValue, Sample, spreadBetween, type Estimate } from './statistics.ts';

export type Gauge = 'win' | 'instant' | 'length' | 'leader';

/** A card in the paired games. Its `id` is its place in the roster. */
export interface Entry {
  readonly id: number;
  readonly kind: EntrantKind;
  /** It is of the base set, and so part of the yardstick. */
  readonly isBase: boolean;
  /** It is being validated. */
  readonly isJudged: boolean;
}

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
  readonly readings: readonly Reading[];
  readonly uses: Readonly<Record<Use, number>>;
}

export interface Yardstick {
  readonly kind: EntrantKind;
  readonly gauge: Gauge;
  readonly mean: number;
  /** The standard deviation between cards. */
  readonly spread: number;
}

const GAUGES: Readonly<Record<Gauge, { readonly of: (ending: Ending) => number; readonly leastSpread: number }>> = {
  // Cards are meant to differ, so a set is never taken to be more even than this.
  win: { of: ({ holderWon }) => Number(holderWon), leastSpread: 0.03 },
  // Counters and a long game blur a card that hands over a circle. One turn has far less luck in it.
  instant: { of: ({ holderWonAtOnce }) => Number(holderWonAtOnce), leastSpread: 0.015 },
  leader: { of: ({ leaderWon }) => Number(leaderWon), leastSpread: 0.03 },
  length: { of: ({ turns }) => turns, leastSpread: 0.3 },
};

/** The chance of any false alarm in a whole set. */
const RISK: number = 0.05;
/** In standard errors: from where a card gets more games, and how far past the bar it needs none. */
const SUSPICIOUS: number = 1.3;
const BEYOND_DOUBT: number = 2;
export const FEWEST_PAIRS: number = 20;

function gaugesOf(kind: EntrantKind): Gauge[] {
  return kind === 'hell' ? ['length', 'leader'] : kind === 'arcana' ? ['win', 'instant'] : ['win'];
}

function noSamples(): Record<Gauge, Sample> {
  return { win: new Sample(), instant: new Sample(), length: new Sample(), leader: new Sample() };
}

class Account {
  readonly uses: Record<Use, number> = { cast: 0, minor: 0, dead: 0 };
  readonly change: Record<Gauge, Sample> = noSamples();
  /** Against the base cards in the same deals, so that the luck of the blank's game drops out. */
  readonly excess: Record<Gauge, Sample> = noSamples();

  constructor(readonly entry: Entry) {}
}

export class Ledger {
  readonly #accounts: Map<number, Account>;
  readonly #bar: number;

  constructor(entries: readonly Entry[]) {
    this.#accounts = new Map(entries.map((entry) => [entry.id, new Account(entry)]));
    const tests = entries.filter(({ isJudged }) => isJudged).flatMap(({ kind }) => gaugesOf(kind)).length;
    this.#bar = criticalValue(RISK / Math.max(1, tests));
  }

  /** The games of one deal with cards of one kind, by id, and the game with the blank. */
  add(blank: Ending, endings: readonly (readonly [number, Ending])[]): void {
    for (const [id, ending] of endings) {
      const account = this.#accounts.get(id);
      if (account === undefined) continue;
      const peers = endings.filter(([other]) => other !== id && this.#accounts.get(other)?.entry.isBase);
      account.uses[ending.use]++;
      for (const gauge of gaugesOf(account.entry.kind)) {
        const { of } = GAUGES[gauge];
        const usual =
          peers.length === 0 ? of(blank) : peers.reduce((sum, [, peer]) => sum + of(peer), 0) / peers.length;
        account.change[gauge].add(of(ending) - of(blank));
        account.excess[gauge].add(of(ending) - usual);
      }
    }
  }

  #baseOf(kind: EntrantKind): Account[] {
    return [...this.#accounts.values()].filter(({ entry }) => entry.isBase && entry.kind === kind);
  }

  #spread(peers: readonly Account[], gauge: Gauge): number {
    const samples = peers.map(({ excess }) => excess[gauge]);
    return Math.sqrt(spreadBetween(samples, GAUGES[gauge].leastSpread ** 2));
  }

  /** How far the card is from the base set's average, in units of its own error and that set's spread together. */
  #score(account: Account, gauge: Gauge): number {
    const { count, mean, error } = account.excess[gauge];
    const peers = this.#baseOf(account.entry.kind).filter((other) => other !== account);
    // A card that does its work slowly is not weak for that.
    if (count < FEWEST_PAIRS || (gauge === 'instant' && mean < 0)) return 0;
    return mean / Math.hypot(error, this.#spread(peers, gauge));
  }

  /** The cards that more games could settle: all that are past the bar, and the fifth that come nearest. */
  get suspects(): number[] {
    const judged = [...this.#accounts.values()].filter(({ entry }) => entry.isJudged);
    const most = Math.max(2, Math.ceil(judged.length / 5));
    return judged
      .map((account) => ({
        id: account.entry.id,
        score: Math.max(...gaugesOf(account.entry.kind).map((gauge) => Math.abs(this.#score(account, gauge)))),
      }))
      .filter(({ score }) => score > SUSPICIOUS && score < this.#bar + BEYOND_DOUBT)
      .sort((one, other) => other.score - one.score)
      .flatMap(({ id, score }, rank) => (rank < most || score > this.#bar ? [id] : []));
  }

  measurementOf(id: number): Measurement | null {
    const account = this.#accounts.get(id);
    const pairs = Object.values(account?.uses ?? {}).reduce((sum, count) => sum + count, 0);
    if (account === undefined || pairs < 2) return null;
    const readings = gaugesOf(account.entry.kind).map((gauge): Reading => {
      const score = this.#score(account, gauge);
      const outlier = Math.abs(score) <= this.#bar ? null : score > 0 ? 'high' : 'low';
      return { gauge, change: account.change[gauge].estimate, excess: account.excess[gauge].mean, outlier };
    });
    return { pairs, readings, uses: account.uses };
  }

  get yardsticks(): Yardstick[] {
    const kinds = new Set([...this.#accounts.values()].map(({ entry }) => entry.kind));
    return [...kinds].flatMap((kind) =>
      gaugesOf(kind).flatMap((gauge) => {
        const peers = this.#baseOf(kind).filter(({ change }) => change[gauge].count > 0);
        const mean = peers.reduce((sum, { change }) => sum + change[gauge].mean, 0) / peers.length;
        return peers.length === 0 ? [] : [{ kind, gauge, mean, spread: this.#spread(peers, gauge) }];
      }),
    );
  }
}
