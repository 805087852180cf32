/** A strategy as the lines of a script. */
import type { BlockLine, Puzzle } from '../../../compiler/scripts/model.ts';
import { daemonOf, type Decision, type Move, type State } from '../../../engine/index.ts';
import type { MoveMade } from '../../games/replay.ts';
import { stageAt, type Stage } from '../course.ts';
import type { Deed } from '../deeds.ts';
import { guardOf, type Test } from './facts.ts';

export interface StrategyLine extends MoveMade {
  readonly stage: Stage;
  /** The line counts only while all of these hold. */
  readonly tests: readonly Test[];
  /** Whether some play leaves it unused, or makes it illegal. */
  readonly isTry: boolean;
  /** A standing order, for a position that can come back any number of times. */
  readonly repeats: boolean;
  /** Positions where the line is needed, and those that its tests keep it out of. */
  readonly wanted: readonly State[];
  readonly misplaced: readonly State[];
}

export interface Strategy {
  readonly lines: readonly StrategyLine[];
  /** Whether these very lines, run as a solution, were proved to reach the chance. */
  readonly isProved: boolean;
  /** The most times that the lines do each deed, if that is known. */
  readonly deeds: ReadonlyMap<Deed, number> | null;
}

export function lineOf(state: State, decision: Decision, move: Move): StrategyLine {
  return { stage: stageAt(state), decision, move, tests: [], isTry: true, repeats: false, wanted: [], misplaced: [] };
}

export function blocksOf(lines: readonly StrategyLine[], { nameLocation }: Puzzle): Map<Stage, BlockLine[]> {
  const blocks = new Map<Stage, BlockLine[]>();
  for (const [at, { stage, decision, move, tests, isTry, repeats }] of lines.entries()) {
    const line: BlockLine = {
      kind: 'move',
      actor: daemonOf(decision, move) ?? decision.seat,
      mode: repeats ? 'always' : isTry ? 'try' : 'plain',
      because: null,
      move,
      guard: tests.length === 0 ? null : guardOf(tests),
      location: nameLocation,
      text: String(at),
    };
    blocks.set(stage, [...(blocks.get(stage) ?? []), line]);
  }
  return blocks;
}

/** The index, among the strategy's lines, of one that `blocksOf` made. */
export function indexOfLine({ text }: Pick<BlockLine, 'text'>): number {
  return Number(text);
}
