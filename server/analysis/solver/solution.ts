/** The written solution, laid over the phases that the puzzle plays. */
import type { BlockLine, PhaseStatement, Puzzle } from '../../compiler/scripts/model.ts';
import { sameValue } from '../../engine/index.ts';
import { firstStage, lastStage, nextStage, stageAt, type Stage } from './course.ts';
import type { Blocks } from './plan.ts';

export interface WrittenSolution {
  readonly blocks: Blocks;
  /** Phases that would come after play has stopped. */
  readonly late: readonly PhaseStatement[];
  /** Other players' moves, which the defence does not have to follow. */
  readonly ignored: readonly BlockLine[];
}

function isOpponents(line: BlockLine, { solver, setup }: Puzzle): boolean {
  if (line.kind !== 'move') return false;
  const { actor } = line;
  if (typeof actor === 'number') return actor !== solver;
  return setup.daemons.some(({ def, owner }) => owner !== solver && sameValue(def, actor));
}

export function layOutSolution(puzzle: Puzzle, phases: readonly PhaseStatement[]): WrittenSolution {
  const blocks = new Map<Stage, readonly BlockLine[]>();
  const late: PhaseStatement[] = [];
  let stage = firstStage(puzzle) - 1;
  for (const statement of phases) {
    const { phase, lines } = statement;
    const at = phase === 'setup' ? stageAt({ turn: puzzle.setup.turn, phase }) : nextStage(stage, phase);
    stage = Math.max(stage, at);
    if (at > lastStage(puzzle)) late.push(statement);
    const own = lines.filter((line) => !isOpponents(line, puzzle));
    blocks.set(at, own);
  }
  return { blocks, late, ignored: phases.flatMap(({ lines }) => lines.filter((line) => isOpponents(line, puzzle))) };
}
