/**
 * Follows every outcome of a scenario. Runs are merged by their keys just before each step that asks chance, and at the
 * end of each phase. That gives a Markov chain, in which each reading of a question and each fault is a node too.
 */
import type { QuestionLine, Scenario } from '../../compiler/scripts/model.ts';
import { Keyer, type State } from '../../engine/index.ts';
import { Branching, eachOutcome } from '../explore/branching.ts';
import { solveChain } from '../explore/markov.ts';
import type { Fault } from './faults.ts';
import type { Case, Findings, ScenarioOptions, Trail } from './findings.ts';
import { read, type Reading } from './readings.ts';
import { ScenarioRun } from './run.ts';
import { Casebook } from './casebook.ts';

export class Unexplorable extends Error {
  constructor(
    override readonly cause: 'budget' | 'unbounded' | 'standoff',
    /** The answers of chance in some of the longest runs so far. */
    readonly runs: readonly (readonly number[])[],
  ) {
    super(cause);
  }
}

/** A chain of triggers that chance has kept going for this long is not followed up to the engine's limit. */
const LONGEST_CHANCY_CHAIN: number = 1_000;

/** A battle that loses no piece soon repeats a position, unless something grows with its rounds. */
const LONGEST_STANDOFF: number = 1_000;

interface Node {
  targets: number[];
  weights: bigint[];
  total: bigint;
  readonly trail: Trail | null;
  /** Those that come about whenever a run gets here. */
  readonly cases: readonly Case<unknown>[];
  /** A run that stands here, until its next steps have been followed. */
  run: ScenarioRun | null;
  /** The positions of a battle, all of them new, that have led here since a piece came or went. */
  standoff: number;
}

const NO_CASES: readonly Case<unknown>[] = [];
const UNASKED: Branching = new Branching();
const SURE: bigint[] = [1n];
const RUNS_KEPT: number = 8;
const STATES_A_REPORT: number = 500;
/** About as many operations of solving take as long as one state does. */
const OPERATIONS_A_STATE: number = 4;

/** A huge roll or battle counts as many states. Working out its weights takes time by the square of its answers. */
const ANSWERS_A_STATE: number = 64;

class Exploration {
  readonly #nodes: Node[] = [];
  readonly #byKey: Map<string, number> = new Map();
  readonly #keyer: Keyer = new Keyer();
  readonly #casebook: Casebook;
  #asked: [QuestionLine, Reading] | null = null;
  #hasBranched: boolean = false;
  #states: number = 0;
  #spent: number = 0;
  #nextReport: number = STATES_A_REPORT;

  constructor(
    readonly scenario: Scenario,
    readonly budget: number,
    readonly options: ScenarioOptions,
  ) {
    this.#casebook = new Casebook(scenario, options.coverage);
  }

  explore(): Findings {
    const onQuestion = (line: QuestionLine, state: State): void => {
      this.#asked = [line, read(line, state)];
    };
    const listener = {
      onQuestion,
      oversights: this.#casebook.oversights,
      onInstruction: this.#casebook.onInstruction,
      eavesdropper: this.options.eavesdropper,
    };
    this.#add(null, NO_CASES, new ScenarioRun(this.scenario, new Branching(), listener));
    // The list grows as it is walked. Going breadth first makes each trail a shortest one.
    for (const node of this.#nodes) this.#follow(node);
    this.#byKey.clear();

    const solved = solveChain(this.#nodes, (operations) => this.#spend(operations / OPERATIONS_A_STATE));
    for (const [index, { cases }] of this.#nodes.entries()) {
      for (const each of cases) each.weight += solved.visits[index] ?? 0n;
    }
    for (const loop of solved.endless) this.#noteEndless(loop, solved.visits);
    return this.#casebook.findings({ method: 'exact', cause: null, total: solved.denominator, states: this.#states });
  }

  #spend(states: number): void {
    this.#spent += states;
    if (this.#spent >= this.#nextReport) {
      this.#nextReport = this.#spent + STATES_A_REPORT;
      this.options.onProgress?.({
        stage: 'exploring',
        done: Math.min(this.budget, Math.round(this.#spent)),
        most: this.budget,
      });
    }
    if (this.#hasBranched && this.#spent > this.budget) this.#giveUp('budget');
  }

  #giveUp(cause: Unexplorable['cause']): never {
    throw new Unexplorable(
      cause,
      this.#nodes.slice(-RUNS_KEPT).map(({ trail }) => choicesOf(trail)),
    );
  }

  #step(run: ScenarioRun, chance: Branching): void {
    this.#states++;
    run.step();
    this.#spend(1 + Math.floor(chance.breadth / ANSWERS_A_STATE));
  }

  #add(trail: Trail | null, cases: readonly Case<unknown>[], run: ScenarioRun | null): number {
    return this.#nodes.push({ targets: [], weights: SURE, total: 1n, trail, cases, run, standoff: 0 }) - 1;
  }

  #keyOf({ state, legIndex, cursor }: ScenarioRun): string {
    return this.#keyer.key(state, `${legIndex} ${cursor?.floor} ${cursor?.plotting} ${cursor?.used.join()}`);
  }

  #merge(run: ScenarioRun, trail: Trail | null, endedLeg: number): number {
    const key = this.#keyOf(run);
    const known = this.#byKey.get(key);
    if (known !== undefined) return known;
    this.#byKey.set(key, this.#nodes.length);
    return this.#add(trail, endedLeg < 0 ? NO_CASES : [this.#casebook.outcome(endedLeg, trail)], run);
  }

  #follow(node: Node): void {
    const { run } = node;
    if (run === null) return;
    node.run = null;
    if (run.over) return;
    const links = run.state.agenda.at(-1)?.chain?.length ?? 0;
    if (links > LONGEST_CHANCY_CHAIN && choicesOf(node.trail).length >= LONGEST_CHANCY_CHAIN / 2)
      this.#giveUp('unbounded');
    if (node.standoff > LONGEST_STANDOFF) this.#giveUp('standoff');
    const known = this.#nodes.length;
    const { outcomes, total } = eachOutcome((chance) => {
      const next = run.fork(chance);
      this.#step(next, chance);
      const { choices } = chance;
      if (choices.length === 0) return this.#settle(next, run.legIndex, node.trail);
      return this.#settleOnce(next, run.legIndex, { choices, before: node.trail });
    });
    for (const fresh of this.#nodes.slice(known)) {
      const state = fresh.run?.state;
      if (state?.battle && state.pieces.length === run.state.pieces.length) fresh.standoff = node.standoff + 1;
    }
    const weights = new Map<number, bigint>();
    for (const { result, weight } of outcomes) weights.set(result, (weights.get(result) ?? 0n) + weight);
    node.targets = [...weights.keys()];
    node.weights = [...weights.values()];
    node.total = total;
  }

  /** Many outcomes of many steps leave the same position, and the way on from there is walked only once. */
  #settleOnce(run: ScenarioRun, leg: number, trail: Trail): number {
    if (run.faults.length > 0) return this.#settle(run, leg, trail);
    const key = this.#keyOf(run);
    const node = this.#byKey.get(key) ?? this.#settle(run, leg, trail);
    this.#byKey.set(key, node);
    return node;
  }

  /** Runs on from a step that was made in leg `leg`, as far as the next node, and gives that node. */
  #settle(run: ScenarioRun, leg: number, before: Trail | null): number {
    let trail = before;
    for (;;) {
      if (run.faults.length > 0) return this.#add(trail, this.#casebook.faults(run.faults, leg, trail), null);
      if (this.#asked !== null) {
        const [line, reading] = this.#asked;
        this.#asked = null;
        return this.#add(trail, [this.#casebook.reading(line, reading, leg, trail)], run);
      }
      if (run.legIndex !== leg) return this.#merge(run, trail, leg);
      if (!run.facesChance) {
        this.#step(run, UNASKED);
        continue;
      }
      const probe = new Branching();
      const untouched = run.fork(probe);
      run.takeChanceFrom(probe);
      this.#step(run, probe);
      if (probe.hasBranched) {
        this.#hasBranched = true;
        this.#spend(Math.floor(probe.breadth ** 2 / ANSWERS_A_STATE));
        return this.#merge(untouched, trail, -1);
      }
      const { choices } = probe;
      if (choices.length > 0) trail = { choices, before: trail };
    }
  }

  /** Walks into the loop again, to find the card that keeps it going. */
  #noteEndless(loop: readonly number[], visits: readonly bigint[]): void {
    const trail = this.#nodes[loop[0] ?? 0]?.trail ?? null;
    const choices = choicesOf(trail);
    const chance = new Branching(choices);
    const run = new ScenarioRun(this.scenario, chance);
    while (!run.over && chance.choices.length <= choices.length) run.step();
    const { state } = run;
    const origin = state.agenda.at(-1)?.chain?.program.origin ?? null;
    const fault: Fault = { kind: 'endless-play', line: null, origin, state };
    for (const each of this.#casebook.faults([fault], run.legIndex, trail)) {
      for (const member of loop) each.weight += visits[member] ?? 0n;
    }
  }
}

export function choicesOf(trail: Trail | null): number[] {
  const parts: (readonly number[])[] = [];
  for (let part = trail; part !== null; part = part.before) parts.push(part.choices);
  return parts.reverse().flat();
}

/** Throws Unexplorable. A scenario that leaves nothing to chance never does. */
export function explore(scenario: Scenario, budget: number, options: ScenarioOptions): Findings {
  return new Exploration(scenario, budget, options).explore();
}
