/** Plays a few phases from a position, and keeps a record of what happened. */
import type { GameEvent } from '../../../engine/model/events.ts';
import { newGame, type Driver, type Game } from '../../../engine/model/game.ts';
import { LONG_CHAIN, PlayError } from '../../../engine/model/play-error.ts';
import type { Origin } from '../../../engine/model/program.ts';
import type { Setup } from '../../../engine/model/setup.ts';
import { copyState, type Phase, type State } from '../../../engine/model/state.ts';
import { runStep } from '../../../engine/run.ts';
import { createState } from '../../../engine/setup/create-state.ts';
import { beginPhase, nextPhase } from '../../../engine/turn.ts';
import type { BrokenInvariant } from '../../games/invariants.ts';
import { InvariantError, Referee } from '../../games/referee.ts';
import { RepetitionWatch, type Repetition } from './repetition.ts';

export interface Trial {
  readonly setup: Setup;
  readonly first: Phase;
  /** How many are played. */
  readonly phases: number;
}

export type TrialFault =
  | { readonly kind: 'error'; readonly error: PlayError }
  | { readonly kind: 'invariant'; readonly broken: readonly BrokenInvariant[] }
  | ({ readonly kind: 'repetition' } & Repetition);

export interface Recording {
  readonly trial: Trial;
  readonly start: State;
  readonly end: State;
  readonly events: readonly GameEvent[];
  readonly fault: TrialFault | null;
  /** The code that ran, each with the step in which it last did. */
  readonly ran: ReadonlyMap<Origin, number>;
  /** The code that led to the last step, latest first. */
  readonly chain: readonly Origin[];
  readonly steps: number;
  /** How many phases were begun. */
  readonly phases: number;
}

/** What a fault is judged by, whether in a trial or in a whole game. */
export type Evidence = Pick<Recording, 'fault' | 'ran' | 'chain' | 'steps' | 'end'>;

/** `tell` adds an event that the engine did not get to. */
export type Hand = (tell: (event: GameEvent) => void) => Pick<Driver, 'die' | 'pick' | 'decide'>;

export interface Onlooker {
  beforeStep(state: State): void;
  afterStep(state: State): void;
  onEvent(event: GameEvent): void;
  readonly onInstruction: NonNullable<Driver['onInstruction']>;
}

/** A phase that takes this many steps is suspected of never ending, long before the engine would give up on it. */
export const SUSPECT_STEPS: number = 20_000;
const MOST_EVENTS: number = 5_000;

function chainOf({ chain }: Game): Origin[] {
  const origins: Origin[] = [];
  for (let link = chain; link !== null; link = link.earlier) origins.push(link.program.origin);
  return origins;
}

export function runTrial(trial: Trial, hand: Hand, onlooker?: Onlooker, mostSteps: number = SUSPECT_STEPS): Recording {
  const state = createState(trial.setup);
  const start = copyState(state);
  const events: GameEvent[] = [];
  const ran = new Map<Origin, number>();
  const repetition = new RepetitionWatch(state);
  let [steps, phases] = [0, 0];
  const tell = (event: GameEvent): void => {
    if (events.length < MOST_EVENTS) events.push(event);
    repetition.hear(event);
    onlooker?.onEvent(event);
  };
  const referee = new Referee();
  const driver: Driver = {
    ...hand(tell),
    hearsIdle: false,
    onEvent: tell,
    onInstruction(program, position): void {
      ran.set(program.origin, steps);
      onlooker?.onInstruction(program, position);
    },
  };
  const game = newGame(state, referee.watch(driver));

  const playPhase = (phase: Phase): TrialFault | null => {
    const before = copyState(state);
    beginPhase(state, phase);
    game.steps = 0;
    for (const limit = steps + mostSteps; state.agenda.length > 0; steps++) {
      // A long chain soon meets a limit of its own, which is the one to name.
      if (steps > limit && (game.chain?.length ?? 0) <= LONG_CHAIN) throw new PlayError('steps', mostSteps);
      if (repetition.found !== null) return { kind: 'repetition', ...repetition.found };
      onlooker?.beforeStep(state);
      runStep(game);
      onlooker?.afterStep(state);
    }
    referee.inspect(before, state);
    return null;
  };

  let fault: TrialFault | null = null;
  try {
    while (fault === null && phases < trial.phases && state.winner === null) {
      fault = playPhase(phases++ === 0 ? trial.first : nextPhase(state));
    }
  } catch (error) {
    if (error instanceof PlayError) fault = { kind: 'error', error };
    else if (error instanceof InvariantError) fault = { kind: 'invariant', broken: error.broken };
    else throw error;
  }
  return { trial, start, end: state, events, fault, ran, chain: chainOf(game), steps, phases };
}
