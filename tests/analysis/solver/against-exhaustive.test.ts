// PUZZLES=2000 SEED=7 makes a long run.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isExact } from '../../../server/analysis/solver/position.ts';
import { approximate } from '../../../server/render/results/chances.ts';
import { exhaust, valueOf } from './exhaustive.ts';
import { puzzleIn, solved, written } from './support.ts';
import { tinyPuzzles } from './tiny-puzzles.ts';

const PUZZLES = Number(process.env.PUZZLES ?? 40);
const MOST_NODES = Number(process.env.NODES ?? 8_000);
const SLACK = 1e-9;

function assertNear(actual: number, expected: number, what: string): void {
  assert.ok(Math.abs(actual - expected) < SLACK, `${what} is ${actual}, but plain search gives ${expected}.`);
}

function check(opening: string, seen: (kind: string) => void): void {
  const puzzle = puzzleIn(`${opening}}`);
  const tree = exhaust(puzzle, false, MOST_NODES);
  if (tree === null) return seen('too large');
  const truth = valueOf(tree);
  const { best, strategy, positions } = solved(puzzle);
  assert.ok(isExact(best));
  assertNear(approximate(best.low), truth, 'best');
  const hurried = solved(puzzle, { budget: Math.ceil(positions / 8) }).best;
  assert.ok(
    approximate(hurried.low) < truth + SLACK && approximate(hurried.high) > truth - SLACK,
    'The bounds miss best.',
  );
  seen(truth < SLACK ? 'hopeless' : truth > 1 - SLACK ? 'certain' : 'chancy');
  if (!strategy?.isProved) return strategy ? seen('unwritten') : undefined;

  const pasted = (lines: string) => puzzleIn(`${opening}${lines}\nexpect unique\n}`);
  const answered = pasted(written(puzzle, strategy));
  const script = exhaust(answered, true, Infinity);
  assertNear(valueOf(script), truth, 'The written strategy');
  const { solution, isUnique, cooks } = solved(answered);
  assert.equal(solution.reachesBest, true);
  const needless = [...script.counts].filter(([move, times]) => valueOf(tree, move, times - 1) > truth - SLACK);
  assert.equal(
    cooks.flatMap(({ spared }) => spared).length,
    needless.length,
    `${written(puzzle, strategy)}\n${needless}`,
  );
  assert.equal(isUnique, needless.length === 0);
  seen(isUnique ? 'unique' : 'cooked');
  for (const cook of cooks.filter((each) => each.strategy.isProved)) {
    const other = exhaust(pasted(written(puzzle, cook.strategy)), true, Infinity);
    assertNear(valueOf(other), truth, 'A cook');
    assert.ok(
      needless.some(([move, times]) => (other.counts.get(move) ?? 0) < times),
      'The cook spares no move.',
    );
  }
}

describe('the solver, against plain exhaustive search', () => {
  it('gives the same best, bounds that hold it, lines that reach it, and the same cooks', function () {
    this.timeout(PUZZLES * 10_000);
    const seen = new Map<string, number>();
    const note = (kind: string) => void seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const options = { seed: Number(process.env.SEED ?? 1), numRuns: PUZZLES, endOnFailure: true };
    fc.assert(
      fc.property(tinyPuzzles, (text) => check(text, note)),
      options,
    );
    if (process.env.PUZZLES) console.log(seen);
    for (const kind of ['hopeless', 'certain', 'chancy', 'unique', 'cooked'])
      assert.ok(seen.has(kind), `None was ${kind}.`);
  });
});
