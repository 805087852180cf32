/** The mean of a few outcomes of chance: exact where there are no more than that, and spread evenly where there are. */
import { REROLL, seededChance, type Driver, type Grain } from '../../engine/index.ts';

/** Past this, a point tells no more outcomes apart. */
const NARROWEST: number = 1e-7;
const GOLDEN: number = (Math.sqrt(5) - 1) / 2;

/** All outcomes lie along the line from 0 to 1, each as wide as it is likely. This plays the one at a point. */
class Outcome implements Driver {
  low: number = 0;
  width: number = 1;
  #rest: ReturnType<typeof seededChance> | null = null;

  constructor(private readonly point: number) {}

  /** Which of `count` equal parts of what is left holds the point. */
  #part(count: number): number {
    if (this.width < NARROWEST) return (this.#rest ??= seededChance(Math.floor(this.point * 2 ** 30))).below(count);
    return Math.max(0, Math.min(count - 1, Math.floor(((this.point - this.low) / this.width) * count)));
  }

  #narrow(first: number, parts: number, count: number): void {
    if (this.width < NARROWEST) return;
    this.low += (this.width * first) / count;
    this.width *= parts / count;
  }

  readonly die = (grain: Grain): number => {
    const classes = grain.filter((each) => each !== REROLL).sort((one, other) => one - other);
    const chosen = classes[this.#part(classes.length)] ?? 0;
    const first = classes.indexOf(chosen);
    this.#narrow(first, classes.lastIndexOf(chosen) + 1 - first, classes.length);
    return grain.indexOf(chosen) + 1;
  };

  readonly pick: Driver['pick'] = (count, nameOf, bag) => {
    if (bag && nameOf(0) === nameOf(count - 1)) return 0;
    const index = this.#part(count);
    this.#narrow(index, 1, count);
    return index;
  };
}

interface Judged {
  readonly low: number;
  readonly high: number;
  readonly chances: readonly number[];
}

/** Each further outcome is taken from the widest gap, and stands for the nearer half of the gaps beside it. */
export function meanOfOutcomes(most: number, judge: (driver: Driver) => readonly number[]): readonly number[] {
  const judged: Judged[] = [];
  for (let [at, low, high] = [0, 0, 1]; judged.length < most && high - low > NARROWEST;) {
    const outcome = new Outcome(low + (high - low) * (0.4 + 0.2 * (((judged.length + 1) * GOLDEN) % 1)));
    const chances = judge(outcome);
    if (outcome.width === 1) return chances;
    judged.splice(at, 0, { low: outcome.low, high: outcome.low + outcome.width, chances });
    [low, high] = [0, 0];
    for (let next = 0; next <= judged.length; next++) {
      const [from, to] = [judged[next - 1]?.high ?? 0, judged[next]?.low ?? 1];
      if (to - from > high - low) [at, low, high] = [next, from, to];
    }
  }
  const mean: number[] = [];
  judged.forEach(({ low, high, chances }, at) => {
    const [before, after] = [judged[at - 1], judged[at + 1]];
    const weight = (after ? (high + after.low) / 2 : 1) - (before ? (before.high + low) / 2 : 0);
    chances.forEach((chance, seat) => (mean[seat] = (mean[seat] ?? 0) + weight * chance));
  });
  return mean;
}
