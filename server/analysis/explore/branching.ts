/** Follows every way that chance can fall, by running the same code again with other answers. */
import { REROLL, sameChoice } from '../../engine/index.ts';
import type { Chance, Choice, Driver, Explorer, Grain, Listener } from '../../engine/index.ts';
import { lcm, sum } from './whole-numbers.ts';

/** The answers to one question that have different futures. */
interface Fork {
  readonly answers: readonly number[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

export interface Outcome<Result> {
  readonly result: Result;
  readonly weight: bigint;
  /** What `replaying` needs to bring it about again. */
  readonly choices: readonly number[];
}

export interface Outcomes<Result> {
  readonly outcomes: readonly Outcome<Result>[];
  /** The sum of the weights. */
  readonly total: bigint;
}

function forkOf(answers: readonly number[], weights: readonly bigint[]): Fork {
  return { answers, weights, total: sum(weights) };
}

const DIE_FORKS: WeakMap<Grain, Fork> = new WeakMap();

/** The lowest face stands for its class. Leaving out the faces that are rolled again closes that loop. */
function dieFork(grain: Grain): Fork {
  const known = DIE_FORKS.get(grain);
  if (known !== undefined) return known;
  const classes = new Map<number, { face: number; weight: bigint }>();
  for (const [below, result] of grain.entries()) {
    if (result === REROLL) continue;
    const found = classes.get(result);
    if (found === undefined) classes.set(result, { face: below + 1, weight: 1n });
    else found.weight++;
  }
  const all = [...classes.values()];
  const fork = forkOf(
    all.map(({ face }) => face),
    all.map(({ weight }) => weight),
  );
  DIE_FORKS.set(grain, fork);
  return fork;
}

function pickFork(count: number, nameOf: (index: number) => Choice, bag: boolean): Fork {
  const firsts: number[] = [];
  for (let at = 0; at < count; at++) if (!bag || at === 0 || !sameChoice(nameOf(at), nameOf(at - 1))) firsts.push(at);
  return forkOf(
    firsts,
    firsts.map((first, at) => BigInt((firsts[at + 1] ?? count) - first)),
  );
}

function batchFork(weights: readonly bigint[]): Fork {
  const possible = [...weights.keys()].filter((at) => weights[at] !== 0n);
  return forkOf(
    possible,
    weights.filter((weight) => weight !== 0n),
  );
}

/** Answers by a list of choices, and with the first answer once those run out. */
export class Branching implements Chance, Explorer {
  readonly explorer: Explorer = this;
  readonly #forks: Fork[] = [];
  readonly #choices: number[];
  #asked: number = 0;

  constructor(
    choices: readonly number[] = [],
    readonly onWitness?: (faces: readonly number[]) => void,
  ) {
    this.#choices = [...choices];
  }

  /** Whether a question so far has had more than one answer. */
  get hasBranched(): boolean {
    return this.#forks.some(({ answers }) => answers.length > 1);
  }

  /** How many answers the questions so far have in all. */
  get breadth(): number {
    return this.#forks.reduce((count, { answers }) => count + answers.length, 0);
  }

  /** One for each question so far. */
  get choices(): number[] {
    return this.#choices.slice(0, this.#asked);
  }

  /** How likely the answers so far are. */
  get likelihood(): [ways: bigint, among: bigint] {
    let [ways, among] = [1n, 1n];
    for (const [at, { weights, total }] of this.#forks.entries()) {
      ways *= weights[this.#choices[at] ?? 0] ?? 0n;
      among *= total;
    }
    return [ways, among];
  }

  die(grain: Grain): number {
    return this.#answer(this.#forks[this.#asked] ?? dieFork(grain));
  }

  pick(count: number, nameOf: (index: number) => Choice, bag: boolean): number {
    return this.#answer(this.#forks[this.#asked] ?? pickFork(count, nameOf, bag));
  }

  weigh(weights: readonly bigint[]): number {
    return this.#answer(this.#forks[this.#asked] ?? batchFork(weights));
  }

  takesBatches(): boolean {
    return true;
  }

  /** Turns to the next way through the questions, like an odometer. False after the last. */
  turn(): boolean {
    this.#asked = 0;
    for (let fork = this.#forks.at(-1); fork !== undefined; fork = this.#forks.at(-1)) {
      const next = (this.#choices.pop() ?? 0) + 1;
      if (next < fork.answers.length) {
        this.#choices.push(next);
        return true;
      }
      this.#forks.pop();
    }
    return false;
  }

  #answer(fork: Fork): number {
    const at = this.#asked++;
    this.#forks[at] = fork;
    return fork.answers[(this.#choices[at] ??= 0)] ?? 0;
  }
}

/** The questions of a step go to `chance`, and all that it tells to `listener`. */
export function branchingDriver(chance: Branching, listener: Listener): Driver {
  const { hearsIdle, onEvent, onInstruction } = listener;
  return {
    die: (grain) => chance.die(grain),
    pick: (count, nameOf, bag) => chance.pick(count, nameOf, bag),
    explorer: chance,
    hearsIdle,
    onEvent,
    onInstruction,
  };
}

export function replaying(choices: readonly number[], onWitness?: (faces: readonly number[]) => void): Branching {
  return new Branching(choices, onWitness);
}

/** `run` must start afresh each time, and ask the same questions after the same answers. */
export function eachOutcome<Result>(run: (chance: Branching) => Result): Outcomes<Result> {
  const chance = new Branching();
  const found: { result: Result; weight: bigint; choices: number[] }[] = [];
  const amongs: bigint[] = [];
  let total = 1n;
  do {
    const result = run(chance);
    const [weight, among] = chance.likelihood;
    found.push({ result, weight, choices: chance.choices });
    amongs.push(among);
    if (among !== total) total = lcm(total, among);
  } while (chance.turn());
  for (const [at, outcome] of found.entries()) if (amongs[at] !== total) outcome.weight *= total / (amongs[at] ?? 1n);
  return { outcomes: found, total };
}
