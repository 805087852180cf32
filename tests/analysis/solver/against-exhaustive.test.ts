// PUZZLES=2000 SEED=7 makes a long run, NODES=30000 lets larger positions in, and ADVICE=1 has advice found too.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isExact } from '../../../server/analysis/solver/position.ts';
import { approximate } from '../../../server/render/results/chances.ts';
import { exhaust, valueOf } from './exhaustive.ts';
import { puzzleIn, solved, written } from './support.ts';
import { starterPuzzles, tinyPuzzles } from './tiny-puzzles.ts';

const PUZZLES = Number(process.env.PUZZLES ?? 24);
const MOST_NODES = Number(process.env.NODES ?? 3_000);
const SLACK = 1e-9;

function assertNear(actual: number, expected: number, what: string): void {
  assert.ok(Math.abs(actual - expected) < SLACK, `${what} is ${actual}, but plain search gives ${expected}.`);
}

function check(opening: string, seen: (kind: string) => void): void {
  const puzzle = puzzleIn(`${opening}}`);
  const tree = exhaust(puzzle, false, MOST_NODES);
  if (tree === null) return seen('too large');
  const truth = valueOf(tree);
  const { best, strategy, positions } = solved(puzzle, { advises: process.env.ADVICE === '1' });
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
  const SETS: [string, () => fc.Arbitrary<string>, number][] = [
    ['cards of each kind', () => tinyPuzzles, PUZZLES],
    ['the starter set', starterPuzzles, Math.ceil(PUZZLES / 2)],
  ];
  for (const [name, puzzles, numRuns] of SETS) {
    it(`gives the same best, bounds that hold it, lines that reach it, and the same cooks, with ${name}`, function () {
      this.timeout(numRuns * 10_000);
      const seen = new Map<string, number>();
      const note = (kind: string) => void seen.set(kind, (seen.get(kind) ?? 0) + 1);
      const property = fc.property(puzzles(), (text) => check(text, note));
      fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns, endOnFailure: true, unbiased: true });
      if (process.env.PUZZLES) console.log(seen);
      assert.ok(seen.has('hopeless') && seen.has('unique'), `Only ${[...seen.keys()].join(', ')} came up.`);
    });
  }
});
