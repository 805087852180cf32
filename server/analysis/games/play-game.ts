/** One game between bots, from a position to a winner, a fault or the turn cap. */
import { copyState, courseFrom, createState, deriveSeed } from '../../engine/index.ts';
import type { Driver, GameEvent, Seat, Setup, State } from '../../engine/index.ts';
import type { Bot, BotName } from '../bots/bots.ts';
import { playPhases, type FullDriver, type GameFault, type Oversight } from './play-phases.ts';
import { seededDriver } from './seeded-driver.ts';

export interface GameOptions extends Oversight {
  readonly seed: number;
  /** By seat. A short list repeats. */
  readonly bots: readonly (BotName | Bot)[];
  /** The last turn that is played. */
  readonly turnCap: number;
  /** Asked between phases. It stops play before the cap. */
  readonly hasEnough?: () => boolean;
  /** Whether a state that has played no phase opens with the deal. A setup says so itself. */
  readonly deal?: boolean;
  /** These two hear of real play, and never of what a bot only tries. */
  readonly onEvent?: (event: GameEvent, state: State) => void;
  readonly onInstruction?: Driver['onInstruction'];
  readonly wrapDriver?: (driver: FullDriver, state: State) => FullDriver;
}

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

function driverFor(state: State, { seed, bots, onEvent, onInstruction, wrapDriver }: GameOptions): FullDriver {
  const driver: FullDriver = {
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
  const course = courseFrom(
    deals ? 'setup' : 'hell',
    ({ phase, turn }) => (phase === 'end' && turn >= options.turnCap) || options.hasEnough?.() === true,
  );
  const fault = playPhases(state, driverFor(state, options), course, options);
  return { state, winner: state.winner, turns: state.turn, fault };
}
