import assert from 'node:assert/strict';
import { solvePuzzle, type PuzzleFindings, type SolveOptions } from '../../../server/analysis/solver/solve.ts';
import type { Strategy } from '../../../server/analysis/solver/strategy/lines.ts';
import { compileText } from '../../../server/compiler/compile-text.ts';
import type { Puzzle } from '../../../server/compiler/scripts/model.ts';
import { createState } from '../../../server/engine/setup/create-state.ts';
import { mergeMoves } from '../../../server/render/play/merge-moves.ts';
import { writeStrategy } from '../../../server/render/results/puzzle/script.ts';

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
  return solvePuzzle(puzzle, { merge: mergeMoves, ...options });
}

export function written(puzzle: Puzzle, strategy: Strategy): string {
  return writeStrategy(createState(puzzle.setup).table, puzzle, strategy).join('\n');
}
