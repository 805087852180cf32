/** Plays a puzzle by the lines of both sides, with one fall of the dice. */
import type { Puzzle } from '../../../compiler/scripts/model.ts';
import { copyState, defaultMove, Play } from '../../../engine/index.ts';
import type { Chance, Decision, Driver, Move, State } from '../../../engine/index.ts';
import { hasMovesLeft, openBlock, scriptedAnswer } from '../../scenario/cursor.ts';
import { phaseToPlay, stageAt, type Stage } from '../course.ts';
import type { Blocks } from '../plan.ts';

export interface PlayoutOptions {
  /** Play stops once this is over, if not before. */
  readonly until?: Stage;
  /** Hears of each decision that no line answers, and may answer it. */
  readonly onOpen?: (state: State, decision: Decision) => Move | undefined;
  readonly onAnswer?: (state: State, decision: Decision, move: Move) => void;
}

export interface Playout {
  readonly state: State;
  readonly steps: number;
}

/** A battle that nobody can win would go on for ever. */
const MOST_STEPS: number = 5_000;

export function playOut(
  puzzle: Puzzle,
  start: State,
  blocks: Blocks,
  chance: Chance,
  options: PlayoutOptions = {},
): Playout {
  const { until = Infinity, onOpen, onAnswer } = options;
  let lines = blocks.get(-1) ?? [];
  let cursor = openBlock(lines);
  const driver: Driver = {
    die: (grain, roller, purpose) => chance.die(grain, roller, purpose),
    pick: (count, nameOf, bag) => chance.pick(count, nameOf, bag),
    get hearsIdle(): boolean {
      return hasMovesLeft(lines, cursor);
    },
  };
  const play = new Play(copyState(start), driver, (now) =>
    now.phase !== null && stageAt(now) >= until ? null : phaseToPlay(puzzle, now),
  );
  const { state } = play;
  let steps = 0;
  for (let { point } = play; point.kind !== 'end' && steps < MOST_STEPS; point = play.point, steps++) {
    if (point.kind === 'phase end') {
      play.begin(point.next);
      lines = blocks.get(stageAt(state)) ?? [];
      cursor = openBlock(lines);
    } else if (point.kind === 'decision') {
      const { decision } = point;
      const answer = scriptedAnswer(lines, cursor, state, decision);
      cursor = answer.cursor;
      const move = answer.move ?? (decision.idle ? undefined : onOpen?.(state, decision));
      if (move) onAnswer?.(state, decision, move);
      play.answer(move ?? defaultMove(state, decision));
    } else play.step();
  }
  return { state, steps };
}
