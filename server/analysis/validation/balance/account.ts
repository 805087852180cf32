/** All the paired games of one card, or of two together. */
import type { Seat } from '../../../engine/index.ts';
import type { Arm, Heat } from '../jobs.ts';
import { HOLDINGS, type Holdings } from '../wealth.ts';
import type { Use } from './bout.ts';
import type { EntrantKind } from './entrants.ts';
import { gaugesOf, type Gauge } from './gauges.ts';
import type { Pair } from './paired-games.ts';
import { Sample } from './statistics.ts';

/** One of the turns after the card came in: in how many games it was played and cast, and the holder's mean gains. */
export interface TurnReport extends Holdings {
  readonly turn: number;
  readonly games: number;
  readonly cast: number;
}

export interface Example {
  readonly deal: number;
  readonly holder: Seat;
  readonly change: number;
}

type TurnSums = { -readonly [Field in keyof TurnReport]: number };

const EXAMPLES: number = 6;
/** A turn that fewer of the games were played into is not told of. */
const TELLING_SHARE: number = 0.2;

export class Account {
  readonly uses: Record<Use, number> = { cast: 0, minor: 0, dead: 0 };
  /** In how many games its spell was tried, and in how many it was worth its cost. */
  readonly tries: { games: number; worthwhile: number } = { games: 0, worthwhile: 0 };
  readonly samples: readonly Sample[];
  /** The games with the largest changes, and with the smallest. */
  highest: readonly Example[] = [];
  lowest: readonly Example[] = [];
  readonly #turns: TurnSums[] = [];

  constructor(
    readonly arm: Arm,
    readonly kind: EntrantKind,
  ) {
    this.samples = gaugesOf(kind).map((gauge) => new Sample(gauge));
  }

  get pairs(): number {
    return this.uses.cast + this.uses.minor + this.uses.dead;
  }

  get pairsNeeded(): number {
    return Math.max(...this.samples.map(({ pairsNeeded }) => pairsNeeded));
  }

  sample(gauge: Gauge): Sample {
    return this.samples.find((sample) => sample.gauge === gauge) ?? new Sample(gauge);
  }

  get turns(): TurnReport[] {
    return this.#turns
      .filter(({ games }) => games >= TELLING_SHARE * this.pairs)
      .map((sums) => ({ ...sums, ...Object.fromEntries(HOLDINGS.map((good) => [good, sums[good] / sums.games])) }));
  }

  #addPair({ use, usedIn, trial, isLasting, gains }: Pair): void {
    for (const sample of this.samples) sample.isLasting ||= isLasting;
    this.uses[use]++;
    this.tries.games += Number(trial !== 'untried');
    this.tries.worthwhile += Number(trial === 'gains');
    gains.forEach((gained, at) => {
      const sums = (this.#turns[at] ??= {
        turn: at + 1,
        games: 0,
        cast: 0,
        souls: 0,
        favours: 0,
        sections: 0,
        pieces: 0,
      });
      sums.games++;
      sums.cast += Number(use === 'cast' && usedIn === at + 1);
      for (const good of HOLDINGS) sums[good] += gained[good];
    });
  }

  add(deal: number, { pairs }: Heat): void {
    for (const sample of this.samples)
      sample.add(
        deal,
        pairs.map(([, { changes }]) => changes[sample.gauge] ?? 0),
      );
    for (const [, pair] of pairs) this.#addPair(pair);
    const examples = pairs.flatMap(([holder, { changes, use, trial }]) =>
      this.kind !== 'arcana' || use === 'cast' || trial === 'loses' ? { deal, holder, change: changes.win ?? 0 } : [],
    );
    this.highest = [...this.highest, ...examples].sort((one, other) => other.change - one.change).slice(0, EXAMPLES);
    this.lowest = [...this.lowest, ...examples].sort((one, other) => one.change - other.change).slice(0, EXAMPLES);
  }
}
