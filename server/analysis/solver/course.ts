/** Where a puzzle's play starts, which phases it runs, and when its goal is judged. */
import type { Puzzle } from '../../compiler/scripts/model.ts';
import { nextPhase, PHASES, type Phase, type State } from '../../engine/index.ts';

export function hasStopped(puzzle: Puzzle, state: State): boolean {
  if (state.agenda.length > 0 || state.phase === null) return false;
  return state.winner !== null || stageAt(state) >= lastStage(puzzle);
}

/** The phase to begin when the agenda is empty, or null once play has stopped. */
export function phaseToPlay(puzzle: Puzzle, state: State): Phase | null {
  if (hasStopped(puzzle, state)) return null;
  if (state.phase === null) return puzzle.setup.dealt ? 'setup' : puzzle.start;
  return state.phase === 'setup' && puzzle.start !== 'setup' ? puzzle.start : nextPhase(state);
}

/** Numbers the phases of all turns in their order. The deal stands just before the first turn. */
export type Stage = number;

export function stageAt({ turn, phase }: Pick<State, 'turn' | 'phase'>): Stage {
  return turn * PHASES.length + PHASES.findIndex((each) => each === phase);
}

/** The first time after this stage that the phase comes round. */
export function nextStage(after: Stage, phase: Phase): Stage {
  const inItsTurn = stageAt({ turn: Math.floor((after + 1) / PHASES.length), phase });
  return inItsTurn > after ? inItsTurn : inItsTurn + PHASES.length;
}

export function phaseAt(stage: Stage): Phase {
  return PHASES[stage % PHASES.length] ?? 'setup';
}

export function firstStage({ setup, start }: Puzzle): Stage {
  return stageAt({ turn: setup.turn, phase: start });
}

/** `stop after 1 turn` stops at the end of the turn that play starts in. */
export function lastStage(puzzle: Puzzle): Stage {
  const { stop, setup } = puzzle;
  if (stop.after === 'turns') return stageAt({ turn: setup.turn + stop.turns - 1, phase: 'end' });
  return stop.phase === puzzle.start ? firstStage(puzzle) : nextStage(firstStage(puzzle), stop.phase);
}
