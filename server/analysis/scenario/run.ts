/** One run through a scenario, a small step at a time. Exploring, sampling and the board's timeline all use it. */
import type { BlockLine, MoveLine, QuestionLine, Scenario } from '../../compiler/scripts/model.ts';
import {
  copyState,
  createState,
  defaultMove,
  deriveSeed,
  Play,
  PlayError,
  type Chance,
  type Decision,
  type Driver,
  type Move,
  type State,
} from '../../engine/index.ts';
import { createBot, type Bot } from '../bots/bots.ts';
import { thinksLong } from '../games/pace.ts';
import type { Eavesdropper } from '../why-not/eavesdropper.ts';
import { advanced, leftOver, lineFor, openBlock, questionToRead, settled, takeLine } from './cursor.ts';
import type { Answer, Cursor } from './cursor.ts';
import { ScriptBroken, type Fault } from './faults.ts';
import { itineraryOf, type Leg, type PhaseLeg } from './itinerary.ts';
import type { Oversights, Whereabouts } from './oversights.ts';
import { ScriptDriver } from './script-driver.ts';

export interface RunListener extends Pick<Driver, 'onEvent' | 'onInstruction'> {
  readonly eavesdropper?: Eavesdropper;
  readonly oversights?: Oversights;
  /** The moves of bots that think long, in order. The run adds to it, or takes what an earlier run of its seed left. */
  readonly thoughts?: Move[];
  /** Such a bot is about to think. */
  readonly onThought?: () => void;
  readonly onLeg?: (leg: Leg, state: State) => void;
  readonly onLegEnd?: (leg: Leg, state: State) => void;
  /** A move line is taken. Its move is made next, unless it has refusals. */
  readonly onLine?: (line: MoveLine, state: State, refusals: Answer['refusals'], decision: Decision) => void;
  /** The moves that were made from lines have run their course. */
  readonly onResolved?: (state: State) => void;
  /** A PlayError that it throws becomes the run's fault. */
  readonly onQuestion?: (line: QuestionLine, state: State) => void;
}

const NO_LINES: readonly BlockLine[] = [];
const NO_CURSOR: Cursor = openBlock(NO_LINES);
const NO_FAULTS: readonly Fault[] = [];

export class ScenarioRun {
  readonly state: State;
  faults: readonly Fault[] = NO_FAULTS;
  readonly #legs: readonly Leg[];
  readonly #driver: ScriptDriver;
  readonly #play: Play;
  #leg: number = 0;
  #hasBegun: boolean = false;
  #lastLine: MoveLine | null = null;
  #bots: readonly Bot[] | null = null;
  #thoughtsUsed: number = 0;

  /** `seed` is for the bots. */
  constructor(
    readonly scenario: Scenario,
    chance: Chance,
    readonly listener: RunListener = {},
    readonly seed: number = scenario.seed ?? 0,
    original?: ScenarioRun,
  ) {
    this.state = original ? copyState(original.state) : createState(scenario.setup);
    this.#legs = original ? original.#legs : itineraryOf(scenario);
    this.#driver = new ScriptDriver(this.state, NO_LINES, NO_CURSOR, chance);
    this.#driver.onEvent = listener.onEvent;
    this.#driver.onLack = (supply, origin): void => listener.oversights?.noteLack(supply, origin, this.#whereabouts);
    this.#driver.onInstruction = listener.onInstruction;
    this.#driver.overhearer = listener.eavesdropper;
    this.#play = original ? original.#play.fork(this.#driver, this.state) : new Play(this.state, this.#driver);
  }

  /** Null until the leg's phase has begun. */
  get cursor(): Cursor | null {
    return this.#hasBegun ? this.#driver.cursor : null;
  }

  get facesChance(): boolean {
    return this.#play.point.kind === 'chance';
  }

  get legIndex(): number {
    return this.#leg;
  }

  /** The leg under way, or the next. After a fault, the one that had it. */
  get leg(): Leg | undefined {
    return this.#legs[this.#leg];
  }

  get #whereabouts(): Whereabouts {
    return { leg: this.#leg, line: this.#driver.cursor.floor < 0 ? null : this.#lastLine };
  }

  get over(): boolean {
    return this.#leg >= this.#legs.length || this.faults.length > 0;
  }

  /** Has another source answer what the script leaves free from now on. */
  takeChanceFrom(chance: Chance): void {
    this.#driver.chance = chance;
  }

  /** A copy that goes its own way. It shares only the bots of a phase that is under way. */
  fork(chance: Chance, listener: RunListener = this.listener): ScenarioRun {
    const copy = new ScenarioRun(this.scenario, chance, listener, this.seed, this);
    copy.faults = this.faults;
    copy.#leg = this.#leg;
    copy.#hasBegun = this.#hasBegun;
    copy.#bots = this.#bots;
    copy.#thoughtsUsed = this.#thoughtsUsed;
    copy.#lastLine = this.#lastLine;
    copy.#driver.lines = this.#driver.lines;
    copy.#driver.cursor = this.#driver.cursor;
    return copy;
  }

  /** Begins or ends a phase, reads a question, takes a line, or runs one step of the engine. */
  step(): void {
    const { leg } = this;
    if (leg === undefined || this.faults.length > 0) return;
    this.listener.eavesdropper?.look(this.state);
    try {
      if (leg.kind === 'question') this.#ask(leg, leg.line);
      else if (this.#hasBegun) this.#goOn(leg);
      else this.#begin(leg);
    } catch (error) {
      if (error instanceof ScriptBroken) this.faults = [error.fault];
      else if (error instanceof PlayError) this.faults = [{ kind: 'play-error', line: null, error, state: this.state }];
      else throw error;
    }
  }

  finish(): void {
    while (!this.over) this.step();
  }

  #ask(leg: Leg, line: QuestionLine): void {
    this.listener.onLeg?.(leg, this.state);
    this.listener.onQuestion?.(line, this.state);
    this.listener.onLegEnd?.(leg, this.state);
    this.#leg++;
  }

  #begin(leg: PhaseLeg): void {
    const { state } = this;
    const { bots, lines, phase } = leg;
    this.listener.onLeg?.(leg, state);
    this.#hasBegun = true;
    this.#driver.lines = lines;
    this.#driver.cursor = openBlock(lines);
    this.#bots = bots && state.players.map((_, seat) => createBot(bots, deriveSeed(this.seed, this.#leg, seat)));
    if (state.winner === null) this.#play.begin(phase);
  }

  #goOn(leg: PhaseLeg): void {
    const { state } = this;
    const { lines } = leg;
    const cursor = settled(this.#driver.cursor, state);
    if (cursor !== this.#driver.cursor) this.listener.onResolved?.(state);
    const due = questionToRead(lines, cursor, state);
    this.#driver.cursor = due < 0 ? cursor : advanced(cursor, due);
    if (due >= 0) return this.listener.onQuestion?.(lines[due] as QuestionLine, state);
    const { point } = this.#play;
    if (point.kind === 'end') return this.#end(leg);
    if (point.kind !== 'decision') return this.#play.step();
    const { decision } = point;
    const index = lineFor(lines, cursor, state, decision);
    if (index >= 0) return this.#takeLine(lines, index, decision);
    if (this.#bots === null) this.listener.oversights?.noteDefault(state, decision, this.#whereabouts);
    const bot = this.#bots?.[decision.seat] ?? defaultMove;
    this.#play.answer(thinksLong(leg.bots) && !decision.idle ? this.#thought(bot, decision) : bot(state, decision));
  }

  #thought(bot: Bot, decision: Decision): Move {
    const { thoughts, onThought } = this.listener;
    const known = thoughts?.[this.#thoughtsUsed++];
    if (known !== undefined) return known;
    onThought?.();
    const move = bot(this.state, decision);
    thoughts?.push(move);
    return move;
  }

  #takeLine(lines: readonly BlockLine[], index: number, decision: Decision): void {
    const { cursor, line, move, refusals, fault } = takeLine(lines, this.#driver.cursor, index, this.state, decision);
    this.#driver.cursor = cursor;
    if (fault !== null) this.faults = [fault];
    else if (line !== null) this.listener.onLine?.(line, this.state, refusals, decision);
    if (move === null) return;
    this.#lastLine = line;
    this.#play.answer(move);
  }

  #end(leg: PhaseLeg): void {
    this.faults = leftOver(leg.lines, this.#driver.cursor, this.state);
    this.listener.onLegEnd?.(leg, this.state);
    if (this.faults.length > 0) return;
    this.#leg++;
    this.#hasBegun = false;
  }
}
