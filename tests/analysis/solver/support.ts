import assert from 'node:assert/strict';
import { unaided } from '../../../server/analysis/solver/errands.ts';
import { solving, type PuzzleFindings, type SolveOptions } from '../../../server/analysis/solver/solve.ts';
import type { Strategy } from '../../../server/analysis/solver/strategy/lines.ts';
import { compileText } from '../../support/compile-text.ts';
import type { Puzzle } from '../../../server/compiler/scripts/model.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { mergeMoves } from '../../../server/source/merge-moves.ts';
import { writeStrategy } from '../../../server/source/strategy.ts';

export function puzzleIn(text: string): Puzzle {
  const { diagnostics, scripts } = compileText(text);
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 'error').map(({ title }) => title),
    [],
    text,
  );
  return scripts.at(-1) as Puzzle;
}

export function solved(puzzle: Puzzle, options: Partial<SolveOptions> = {}): PuzzleFindings {
  return unaided(solving(puzzle, { merge: mergeMoves, ...options }));
}

export function written(puzzle: Puzzle, strategy: Strategy): string {
  return writeStrategy(createState(puzzle.setup).table, puzzle, strategy).join('\n');
}

/** Red lacks only Gluttonous.E, and has Baal, a Favour and a legion next to it. `lines` add to that. */
export function oneShort(
  lines: string,
  course: string = 'start action phase\nstop after end phase\ngoal winner == Red',
): string {
  return `arcana "Smite" {
  target victim: legion where victim.owner != you
  effect { destroy victim }
}
arcana "Nay" {
  timing reaction
  effect { cancel spell }
}
setup "One short" {
  player Red {
    favours 1
    daemons Baal
    controls Gluttonous.A, Gluttonous.B, Gluttonous.C, Gluttonous.D
    place 1 legion at Gluttonous.D
  }
  player Blue { controls Gluttonous.E }
}
puzzle "Riddle" from "One short" {
${lines}
solver Red
${course}
}
`;
}
