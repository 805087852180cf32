/** How rules run: as short steps that ask a driver for whatever they cannot know. */
import type { Decision } from './decisions.ts';
import type { GameEvent } from './events.ts';
import type { Choice, Move } from './moves.ts';
import type { Cause, Happening, Program } from './program.ts';
import type { State } from './state.ts';
import type { Owner, Value } from './values.ts';

export interface Rule {
  readonly type: 'rule';
  readonly name: string;
  run(game: Game, data: unknown): void;
}

export interface Step {
  readonly rule: Rule;
  /** Plain data that never changes. */
  readonly data: unknown;
  /** The cards that led to this step. */
  readonly chain: Chain | null;
}

/** A face that is rolled again. */
export const REROLL: number = -1;

/** For each face of a die, the class of results that it belongs to, or REROLL. Faces of one class have one future. */
export type Grain = readonly number[];

export type Purpose =
  | 'card'
  | 'attack'
  | 'save'
  | 'flight'
  | 'influence'
  | 'atonement'
  | 'disfavour'
  | 'evil deeds'
  | 'income'
  | 'recruiting'
  | 'taming'
  | 'recovery'
  | 'roaming'
  | 'uriel'
  | 'lilith'
  | 'setup';

export interface Driver {
  /** A face from 1 to `grain.length`. After a REROLL face the rule asks again. */
  die(grain: Grain, roller: Owner, purpose: Purpose): number;
  /** The index of one of `count` equally likely things. In a `bag`, things with one name are alike and stand together. */
  pick(count: number, nameOf: (index: number) => Choice, bag: boolean): number;
  decide(state: State, decision: Decision): Move;
  /** Set by a driver that follows every outcome, which wants short steps and few questions. */
  readonly explorer?: Explorer;
  /** Whether to ask even where doing nothing is all that is legal. */
  readonly hearsIdle: boolean;
  /** Nobody will cast, aim or retreat in a battle, so its rounds may take those defaults without asking. */
  readonly fightsByDefault?: boolean;
  readonly onEvent?: (event: GameEvent) => void;
  readonly onInstruction?: (program: Program, position: number) => void;
}

export interface Explorer {
  /** False while dice must be rolled one by one, as fixed dice are. */
  takesBatches(): boolean;
  /** The index of an outcome, each as likely as its weight. */
  weigh(weights: readonly bigint[]): number;
  /** Told of dice that would give the result of the batches just asked for. */
  readonly onWitness?: (faces: readonly number[]) => void;
}

export interface Announcement {
  readonly happening: Happening;
  readonly subject: Value;
  readonly cause: Cause;
}

/** Changes that happen at once. Cards hear of them when all are made, and only then does what has left stop working. */
export interface Moment {
  readonly news: Announcement[];
  readonly partings: (() => void)[];
}

export interface Game {
  readonly state: State;
  driver: Driver;
  /** What the running step has scheduled, in order. */
  readonly scheduled: Step[];
  /** Triggers that the running step has fired. They run before what it scheduled, lowest rank first. */
  readonly fired: { readonly rank: number; readonly step: Step }[];
  /** Steps run in this phase, which a budget limits. */
  steps: number;
  /** The cards that led to the running step, for the error about a loop. */
  chain: Chain | null;
  /** A card may answer any die of the running step. */
  watched: boolean;
  /** The changes that are being made at once, if any are. */
  moment: Moment | null;
}

/** No rule can observe a chain, so a state's key leaves it out. */
export interface Chain {
  readonly type: 'chain';
  readonly program: Program;
  readonly length: number;
  readonly earlier: Chain | null;
}

export interface StepMaker<Data> {
  (data: Data): Step;
  is(step: Step): step is Step & { readonly data: Data };
  readonly run: (game: Game, data: Data) => void;
}

/** Declares a rule, and gives the function that makes its steps. */
export function rule<Data = void>(name: string, run: (game: Game, data: Data) => void): StepMaker<Data> {
  const declared: Rule = { type: 'rule', name, run };
  const make = (data: Data): Step => ({ rule: declared, data, chain: null });
  make.is = (step: Step): step is Step & { data: Data } => step.rule === declared;
  make.run = run;
  return make;
}

/** Puts a step after those that the running step has scheduled so far, and before all that was pending. */
export function schedule(game: Game, step: Step): void {
  game.scheduled.push(step);
}

/** Goes on with a rule that rolls no dice: within this step, unless something has to happen first. */
export function proceed<Data>(game: Game, next: StepMaker<Data>, data: Data): void {
  if (game.scheduled.length === 0 && game.fired.length === 0 && game.moment === null) next.run(game, data);
  else schedule(game, next(data));
}

export function newGame(state: State, driver: Driver): Game {
  return { state, driver, scheduled: [], fired: [], steps: 0, chain: null, watched: false, moment: null };
}
