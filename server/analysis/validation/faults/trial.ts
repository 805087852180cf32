/** Plays a few phases from a position, and keeps a record of what happened. */
import { copyState, courseFrom, createState, LONG_CHAIN, PlayError } from '../../../engine/index.ts';
import type { Chain, Driver, GameEvent, Origin, Phase, Setup, State } from '../../../engine/index.ts';
import { playPhases, type Failure, type FullDriver, type Oversight } from '../../games/play-phases.ts';
import { RepetitionWatch, type Repetition } from './repetition.ts';

export interface Trial {
  readonly setup: Setup;
  readonly first: Phase;
  /** How many are played. */
  readonly phases: number;
}

export type TrialFault = Failure | ({ readonly kind: 'repetition' } & Repetition);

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
export type Hand = (tell: (event: GameEvent) => void) => FullDriver;

export interface Onlooker {
  beforeStep(state: State): void;
  afterStep(state: State): void;
  onEvent(event: GameEvent): void;
  readonly onInstruction: NonNullable<Driver['onInstruction']>;
}

/** A phase that takes this many steps is suspected of never ending, long before the engine would give up on it. */
const SUSPECT_STEPS: number = 20_000;
const MOST_EVENTS: number = 5_000;

function chainOf(chain: Chain | null): Origin[] {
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
  const driver: FullDriver = {
    ...hand(tell),
    onEvent: tell,
    onInstruction(program, position): void {
      ran.set(program.origin, steps);
      onlooker?.onInstruction(program, position);
    },
  };
  let chain: Chain | null = null;
  let limit = 0;
  let fault: TrialFault | null = null;
  const oversight: Oversight = {
    checkInvariants: true,
    beforePhase: () => ([phases, limit] = [phases + 1, steps + mostSteps]),
    aroundStep(step) {
      // A long chain soon meets a limit of its own, which is the one to name.
      if (steps > limit && (chain?.length ?? 0) <= LONG_CHAIN) throw new PlayError('steps', mostSteps);
      if (repetition.found !== null) fault = { kind: 'repetition', ...repetition.found };
      if (fault !== null) return false;
      onlooker?.beforeStep(state);
      chain = state.agenda.at(-1)?.chain ?? null;
      step();
      onlooker?.afterStep(state);
      steps++;
      return true;
    },
  };
  const failure = playPhases(
    state,
    driver,
    courseFrom(trial.first, () => phases >= trial.phases),
    oversight,
  );
  return { trial, start, end: state, events, fault: failure ?? fault, ran, chain: chainOf(chain), steps, phases };
}
