/** Where the scout tries lines of play: what they come to, and which decisions they leave open. */
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import { controllerOf, copyState, createState, holdsEnemies } from '../../../engine/index.ts';
import type { Chance, Decision, Place, State } from '../../../engine/index.ts';
import { meanOfOutcomes } from '../../expert/outcomes.ts';
import { seededDriver } from '../../games/seeded-driver.ts';
import { unlessFaulty } from '../../validation/faults/probing.ts';
import { hasStopped, type Stage } from '../course.ts';
import type { Blocks } from '../plan.ts';
import { needsOf, type Needs } from '../relevance/needs.ts';
import { blocksOf, type StrategyLine } from '../strategy/lines.ts';
import type { Question } from '../strategy/replay.ts';
import { playOut, type PlayoutOptions } from './playout.ts';
import { likeliestWays, promiseOf } from './promise.ts';

export type Lines = readonly StrategyLine[];

const STEPS_A_REPORT: number = 20_000;
const OUTCOMES: number = 6;
const MOST_STAKES: number = 5;
const LUCKY_TRIES: number = 40;

export class Field {
  readonly start: State;
  /** The engine's steps so far, by which all effort is counted. */
  steps: number = 0;
  readonly #needs: Needs;
  readonly #ways: readonly (readonly Place[])[];
  #nextReport: number = 0;

  /** `written` are the lines of a solution, which stand before all others. `onWork` may throw. */
  constructor(
    readonly puzzle: Puzzle,
    private readonly onWork: () => void,
    private readonly written: Blocks = new Map(),
  ) {
    this.start = createState(puzzle.setup);
    this.#needs = needsOf(puzzle, this.start);
    this.#ways = likeliestWays(this.start, puzzle, this.#needs);
  }

  blocksOf(lines: Lines): Blocks {
    const blocks = blocksOf(lines, this.puzzle);
    for (const [stage, own] of this.written) blocks.set(stage, [...own, ...(blocks.get(stage) ?? [])]);
    return blocks;
  }

  /** The places that the goal hangs on. With `all`, also those that the solver already has. */
  stakes(state: State, all: boolean): Place[] {
    const { solver } = this.puzzle;
    const isOpen = (at: Place): boolean => controllerOf(state, at) !== solver || holdsEnemies(state, at, solver);
    const sections = [...this.#ways.flat().filter(isOpen), ...(all ? (this.#ways[0] ?? []) : [])];
    const named = [...new Set([...this.#needs.landmarks, ...sections])];
    const others = state.pieces.filter(({ owner }) => owner !== solver).map(({ place }) => place);
    return (named.length > 0 ? named : [...new Set(others)]).slice(0, MOST_STAKES);
  }

  /** Undefined where a card fails. */
  play(blocks: Blocks, chance: Chance | number, options?: PlayoutOptions, from: State = this.start): State | undefined {
    const luck = typeof chance === 'number' ? seededDriver(from, chance, []) : chance;
    const played = unlessFaulty(() => playOut(this.puzzle, from, blocks, luck, options));
    this.steps += played?.steps ?? 1;
    if (this.steps >= this.#nextReport) {
      this.#nextReport = this.steps + STEPS_A_REPORT;
      this.onWork();
    }
    return played?.state;
  }

  #promise(state: State | undefined): number {
    return (state && unlessFaulty(() => promiseOf(state, this.puzzle, this.#needs, this.#ways))) ?? 0;
  }

  isReached(state: State | undefined): boolean {
    return (
      state !== undefined &&
      hasStopped(this.puzzle, state) &&
      unlessFaulty(() => this.puzzle.goal.holds(state)) === true
    );
  }

  /** The promise of the position as one phase ends, over its few likeliest outcomes. */
  promiseAfter(lines: Lines, stage: Stage, from: State): number {
    const blocks = this.blocksOf(lines);
    const judge = (chance: Chance): number[] => [this.#promise(this.play(blocks, chance, { until: stage }, from))];
    return meanOfOutcomes(OUTCOMES, judge)[0] ?? 0;
  }

  /** In how many of so many games the goal is reached. All lines get the same luck from one `first` seed. */
  wins(lines: Lines, games: number, first: number = 0): number {
    const blocks = this.blocksOf(lines);
    let wins = 0;
    for (let game = 0; game < games; game++) wins += Number(this.isReached(this.play(blocks, first + game)));
    return wins;
  }

  /** The first of a few seeds with which the lines reach the goal, or else 0. */
  luckiest(lines: Lines): number {
    const blocks = this.blocksOf(lines);
    for (let seed = 0; seed < LUCKY_TRIES; seed++) if (this.isReached(this.play(blocks, seed))) return seed;
    return 0;
  }

  /** The decisions that the lines leave to the default in one game. */
  openings(lines: Lines, seed: number, until?: Stage, from?: State): Question[] {
    const found: Question[] = [];
    const onOpen = (state: State, decision: Decision): undefined =>
      void found.push({ state: copyState(state), decision });
    this.play(this.blocksOf(lines), seed, { until, onOpen }, from);
    return found;
  }
}
