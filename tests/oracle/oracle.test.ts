import assert from 'node:assert/strict';
import { skirmishes } from './cases/skirmishes.ts';
import { starterPuzzles, tinyPuzzles } from './cases/whole-turns.ts';
import { compareOdds, comparePuzzle, SKIPPED } from './compare.ts';
import { FAMILIES, run } from './families.ts';

const CASES = 500;
const SEED = 1;

function seenIn(family, cases, options = {}) {
  const { seen, failure } = run(family, cases, SEED, options);
  assert.ok(failure === null, failure);
  return seen;
}

describe('the product, against the plain oracle', () => {
  for (const family of FAMILIES) {
    it(`agrees on ${family.name}`, () => {
      const cases = (CASES * family.share) / 100;
      const skipped = seenIn(family, cases).get(SKIPPED) ?? 0;
      assert.ok(skipped <= cases / 4, `${skipped} of ${cases} cases were too large.`);
    });
  }

  it('agrees on the odds of skirmishes', () => {
    assert.ok(seenIn({ cases: skirmishes, compare: compareOdds }, 3, { nodes: 1_500, rewords: false }).has('chancy'));
  });

  for (const [name, puzzles, cases] of [
    ['cards of each kind', () => tinyPuzzles, 24],
    ['the starter set', starterPuzzles, 12],
  ] as const) {
    it(`gives the same best, bounds that hold it, lines that reach it, and the same cooks, with ${name}`, () => {
      const options = { nodes: 1_500, isThorough: true, rewords: false };
      const seen = seenIn({ cases: puzzles(), compare: comparePuzzle }, cases, options);
      assert.ok(seen.has('hopeless') && seen.has('unique'), `Only ${[...seen.keys()].join(', ')} came up.`);
    });
  }
});
