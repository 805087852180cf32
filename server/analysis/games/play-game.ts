/** One game between bots, from a position to a winner, a fault or the turn cap. */
import { deriveSeed } from '../../engine/chance/seeded.ts';
import type { GameEvent } from '../../engine/model/events.ts';
import { newGame, type Driver } from '../../engine/model/game.ts';
import { PlayError } from '../../engine/model/play-error.ts';
import type { Setup } from '../../engine/model/setup.ts';
import { copyState, type Phase, type State } from '../../engine/model/state.ts';
import type { Seat } from '../../engine/model/values.ts';
import { runAgenda, runPhase } from '../../engine/run.ts';
import { createState } from '../../engine/setup/create-state.ts';
import { nextPhase } from '../../engine/turn.ts';
import type { Bot, BotName } from '../bots/bots.ts';
import type { BrokenInvariant } from './invariants.ts';
import { InvariantError, Referee } from './referee.ts';
import { seededDriver } from './seeded-driver.ts';

export interface GameOptions {
  readonly seed: number;
  /** By seat. A short list repeats. */
  readonly bots: readonly (BotName | Bot)[];
  /** The last turn that is played. */
  readonly turnCap: number;
  /** Whether a state that has played no phase opens with the deal. A setup says so itself. */
  readonly deal?: boolean;
  /** Checks each decision, and the position after each phase. */
  readonly checkInvariants?: boolean;
  /** These two hear of real play, and never of what a bot only tries. */
  readonly onEvent?: (event: GameEvent, state: State) => void;
  readonly onInstruction?: Driver['onInstruction'];
  /** It may change the state. */
  readonly beforePhase?: (state: State, phase: Phase) => void;
  readonly afterPhase?: (state: State, phase: Phase) => void;
  readonly wrapDriver?: (driver: Driver, state: State) => Driver;
}

type Failure =
  | { readonly kind: 'error'; readonly error: PlayError }
  | { readonly kind: 'invariant'; readonly broken: readonly BrokenInvariant[] };

export type GameFault = Failure & {
  readonly turn: number;
  readonly phase: Phase;
  /** The position just before that phase. */
  readonly before: State;
};

export interface GameResult {
  readonly state: State;
  readonly winner: Seat | null;
  /** The turn in which play stopped. */
  readonly turns: number;
  readonly fault: GameFault | null;
}

/** The first game of a run has the run's own seed, so any game can be played again alone. */
export function gameSeed(seed: number, index: number): number {
  return index === 0 ? seed : deriveSeed(seed, index) >>> 0;
}

function failureOf(error: unknown): Failure {
  if (error instanceof PlayError) return { kind: 'error', error };
  if (error instanceof InvariantError) return { kind: 'invariant', broken: error.broken };
  throw error;
}

function driverFor(state: State, { seed, bots, onEvent, onInstruction, wrapDriver }: GameOptions): Driver {
  const driver: Driver = {
    ...seededDriver(state, seed, bots),
    onEvent: onEvent && ((event): void => onEvent(event, state)),
    onInstruction,
  };
  return wrapDriver?.(driver, state) ?? driver;
}

/** A state is copied, and may be in the middle of a phase. */
export function playGame(start: Setup | State, options: GameOptions): GameResult {
  const state = 'agenda' in start ? copyState(start) : createState(start);
  const deals = 'agenda' in start ? options.deal === true : start.dealt;
  const referee = options.checkInvariants ? new Referee() : null;
  const driver = driverFor(state, options);
  const game = newGame(state, referee?.watch(driver) ?? driver);
  const result = (fault: GameFault | null): GameResult => ({ state, winner: state.winner, turns: state.turn, fault });

  for (;;) {
    const underWay = state.agenda.length > 0 ? state.phase : null;
    const isLastTurnOver = state.phase === 'end' && state.turn >= options.turnCap;
    if (underWay === null && (state.winner !== null || isLastTurnOver)) return result(null);
    const phase = underWay ?? (deals && state.phase === null ? 'setup' : nextPhase(state));
    if (underWay === null) options.beforePhase?.(state, phase);
    const before = copyState(state);
    try {
      if (underWay === null) runPhase(game, phase);
      else runAgenda(game);
      referee?.inspect(before, state);
    } catch (error) {
      return result({ ...failureOf(error), turn: state.turn, phase, before });
    }
    options.afterPhase?.(state, phase);
  }
}
