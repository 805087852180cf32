/** Plays a game along its course, a phase at a time, up to its end or its first fault. */
import { copyState, defaultMove, isLegal, Play, PlayError } from '../../engine/index.ts';
import type { Course, Decide, Driver, Phase, State } from '../../engine/index.ts';
import { brokenInvariants, unanswerable, type BrokenInvariant } from './invariants.ts';

/** It answers chance and every player. */
export interface FullDriver extends Driver {
  readonly decide: Decide;
}

export type Failure =
  | { readonly kind: 'error'; readonly error: PlayError }
  | { readonly kind: 'invariant'; readonly broken: readonly BrokenInvariant[] };

export type GameFault = Failure & {
  readonly turn: number;
  readonly phase: Phase;
  /** The position just before that phase. */
  readonly before: State;
};

export interface Oversight {
  /** Checks each decision, and the position after each phase. */
  readonly checkInvariants?: boolean;
  /** It may change the state. */
  readonly beforePhase?: (state: State, phase: Phase) => void;
  readonly afterPhase?: (state: State, phase: Phase) => void;
  /** It is given each step to make, and play stops where it makes none. */
  readonly aroundStep?: (step: () => void) => boolean;
}

class InvariantError extends Error {
  constructor(readonly broken: readonly BrokenInvariant[]) {
    super(`Broken invariants: ${broken.map(({ invariant }) => invariant).join(', ')}`);
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof PlayError) return { kind: 'error', error };
  if (error instanceof InvariantError) return { kind: 'invariant', broken: error.broken };
  throw error;
}

/** The driver, with each decision's default and each answer checked. */
function checked(driver: FullDriver, onConjured: () => void): FullDriver {
  return {
    ...driver,
    decide(state, decision) {
      const move = isLegal(state, decision, defaultMove(state, decision)) ? driver.decide(state, decision) : null;
      if (move === null || !isLegal(state, decision, move)) throw new InvariantError([unanswerable(decision)]);
      return move;
    },
    onEvent(event): void {
      if (event.kind === 'created' && event.piece.kind === 'hellhound' && event.cause !== 'taming') onConjured();
      driver.onEvent?.(event);
    },
  };
}

/** False if it was stopped half way. */
function finishPhase(play: Play, decide: Decide, aroundStep: Oversight['aroundStep']): boolean {
  const step = (): void => play.finishPhase(decide, 1);
  if (aroundStep === undefined) play.finishPhase(decide);
  else while (play.state.agenda.length > 0) if (!aroundStep(step)) return false;
  return true;
}

/** The state may be in the middle of a phase. */
export function playPhases(state: State, given: FullDriver, course: Course, oversight: Oversight): GameFault | null {
  const { checkInvariants, beforePhase, afterPhase, aroundStep } = oversight;
  // Hellhounds that cards and Lilith have made in this phase.
  let conjured = 0;
  const driver = checkInvariants ? checked(given, () => conjured++) : given;
  const play = new Play(state, driver, course);
  for (let { point } = play; point.kind !== 'end'; point = play.point) {
    const phase = point.kind === 'phase end' ? point.next : (state.phase ?? 'setup');
    if (point.kind === 'phase end') beforePhase?.(state, phase);
    const before = copyState(state);
    conjured = 0;
    try {
      if (point.kind === 'phase end') play.begin(phase);
      if (!finishPhase(play, driver.decide, aroundStep)) return null;
      const broken = checkInvariants ? brokenInvariants(before, state, conjured) : [];
      if (broken.length > 0) throw new InvariantError(broken);
    } catch (error) {
      return { ...failureOf(error), turn: state.turn, phase, before };
    }
    afterPhase?.(state, phase);
  }
  return null;
}
