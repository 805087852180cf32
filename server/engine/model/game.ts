/** How rules run: as short steps, each of which says beforehand whether it may ask chance. */
import type { Place } from './board.ts';
import type { GameEvent } from './events.ts';
import type { Choice } from './moves.ts';
import type { Overhearer } from './overhearing.ts';
import type { Cause, Happening, Origin, Program } from './program.ts';
import type { State } from './state.ts';
import type { Owner, Seat, Value } from './values.ts';

export interface Rule {
  readonly type: 'rule';
  readonly name: string;
  run(game: Rolling, data: unknown): void;
  mayRoll(data: unknown): boolean;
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

/** What a random pick is for. `taker` is who gets what is picked, and `card` is the card that asks, if one does. */
export interface Lot {
  readonly purpose: 'draw' | 'order' | 'box' | 'section' | 'permanent' | 'hellhound' | 'way' | 'card';
  readonly taker: Owner;
  readonly card: string | null;
}

export interface Chance {
  /** A face from 1 to `grain.length`. After a REROLL face the rule asks again. */
  die(grain: Grain, roller: Owner, purpose: Purpose): number;
  /** The index of one of `count` equally likely things. In a `bag`, things with one name are alike and stand together. */
  pick(count: number, nameOf: (index: number) => Choice, bag: boolean, lot?: Lot): number;
  /** Set by a source that follows every outcome, which wants short steps and few questions. */
  readonly explorer?: Explorer;
}

export type Supply = 'arcana' | 'hell' | 'daemons' | 'lieutenants';

export interface Listener {
  /** Whether to ask even where doing nothing is all that is legal. */
  readonly hearsIdle?: boolean;
  /** Nobody will cast, aim or retreat in a battle, so its rounds may take those defaults without asking. */
  readonly fightsByDefault?: boolean;
  readonly onEvent?: (event: GameEvent) => void;
  /** There was nothing to draw. `origin` is the card that wanted it, if one did. */
  readonly onLack?: (supply: Supply, origin: Origin | null) => void;
  readonly onInstruction?: (program: Program, position: number) => void;
  readonly overhearer?: Overhearer;
}

export interface Driver extends Chance, Listener {}

function unasked(): never {
  throw new Error('Chance was asked where no step may ask it');
}

/** For play that stops before every point of chance. */
export const NO_CHANCE: Driver = { die: unasked, pick: unasked };

export interface Explorer {
  /** False while dice must be rolled one by one, as fixed dice are. */
  takesBatches(): boolean;
  /** The index of an outcome, each as likely as its weight. */
  weigh(weights: readonly bigint[]): number;
  /** Told of dice that would give the result of the batches just asked for. */
  readonly onWitness?: (faces: readonly number[]) => void;
}

/** Where a piece comes from, and where it goes if that is known. */
export interface Way {
  readonly origin: Place;
  readonly destination: Place | null;
}

export interface Announcement {
  readonly happening: Happening;
  readonly subject: Value;
  readonly cause: Cause;
  /** The player whose doing it is. */
  readonly culprit?: Seat | null;
  readonly way?: Way;
}

/** Changes that happen at once. Cards hear of them when all are made, and only then does what has left stop working. */
export interface JointChange {
  readonly news: Announcement[];
  /** Tells cards the news. Null while there is none. */
  herald: ((game: Game, news: readonly Announcement[]) => void) | null;
  readonly partings: (() => void)[];
}

export interface Game {
  readonly state: State;
  readonly driver: Listener;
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
  joint: JointChange | null;
  /** The player whose doing the changes that are being made are. */
  culprit: Seat | null;
}

/** A game in a step that may ask chance. No other step has the means to. */
export interface Rolling extends Game {
  driver: Driver;
}

/** No rule can observe a chain, so a state's key leaves it out. */
export interface Chain {
  readonly type: 'chain';
  readonly program: Program;
  readonly length: number;
  readonly earlier: Chain | null;
}

export interface StepMaker<Data, In extends Game = Game> {
  (data: Data): Step;
  readonly rule: Rule;
  is(step: Step): step is Step & { readonly data: Data };
  readonly run: (game: In, data: Data) => void;
}

export type ChanceStepMaker<Data> = StepMaker<Data, Rolling>;

/** Declares a rule that asks no chance. */
export function rule<Data = void>(name: string, run: (game: Game, data: Data) => void): StepMaker<Data> {
  return chanceRule(name, run, () => false);
}

/** Declares a rule that may roll dice or draw, and gives the function that makes its steps. */
export function chanceRule<Data = void, In extends Game = Rolling>(
  name: string,
  run: (game: In, data: Data) => void,
  mayRoll: (data: Data) => boolean = () => true,
): StepMaker<Data, In> {
  const own: Rule = { type: 'rule', name, run: run as (game: Game, data: Data) => void, mayRoll };
  const is = (step: Step): step is Step & { data: Data } => step.rule === own;
  return Object.assign((data: Data): Step => ({ rule: own, data, chain: null }), { rule: own, is, run });
}

/** Puts a step after those that the running step has scheduled so far, and before all that was pending. */
export function schedule(game: Game, step: Step): void {
  game.scheduled.push(step);
}

/** Goes on with a rule: within this step, unless something has to happen first. */
export function proceed<Data>(game: Game, next: StepMaker<Data>, data: Data): void {
  if (game.scheduled.length === 0 && game.fired.length === 0 && game.joint === null) next.run(game, data);
  else schedule(game, next(data));
}

export function newGame(state: State, driver: Driver): Rolling {
  return { state, driver, scheduled: [], fired: [], steps: 0, chain: null, watched: false, joint: null, culprit: null };
}

/** Puts off the last of a thing's leaving until it has heard all that happens with it. */
export function onceHeard(game: Game, parting: () => void): void {
  if (game.joint === null) parting();
  else game.joint.partings.push(parting);
}

/** Makes changes as one, so that their order cannot matter to the cards that watch. */
export function atOnce(game: Game, change: () => void): void {
  if (game.joint !== null) return change();
  const joint: JointChange = { news: [], herald: null, partings: [] };
  game.joint = joint;
  try {
    change();
  } finally {
    game.joint = null;
  }
  joint.herald?.(game, joint.news);
  for (const parting of joint.partings) parting();
}
