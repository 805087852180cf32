import assert from 'node:assert/strict';
import fc from 'fast-check';
import { solveChain } from '../../../server/analysis/explore/markov.ts';

const END = { targets: [], weights: [], total: 1n };

function nodeOf(weightsByTarget) {
  const edges = weightsByTarget.flatMap((weight, target) => (weight === 0 ? [] : [[target, BigInt(weight)]]));
  const weights = edges.map(([, weight]) => weight);
  return {
    targets: edges.map(([target]) => target),
    weights,
    total: weights.reduce((sum, each) => sum + each, 0n) || 1n,
  };
}

/** Where the chance has got to after many steps, in floating point. */
function drift(nodes, steps) {
  let chances = nodes.map((_, at) => Number(at === 0));
  for (let step = 0; step < steps; step++) {
    const next = nodes.map(({ targets }, at) => (targets.length === 0 ? chances[at] : 0));
    for (const [from, { targets, weights, total }] of nodes.entries()) {
      for (const [at, target] of targets.entries())
        next[target] += (chances[from] * Number(weights[at])) / Number(total);
    }
    chances = next;
  }
  return chances;
}

describe('a Markov chain', () => {
  it('gives the gambler with 1 of 4 coins one chance in 4', () => {
    const nodes = [nodeOf([0, 1, 0, 1]), nodeOf([1, 0, 1]), nodeOf([0, 1, 0, 0, 1]), END, END];
    const { visits, denominator } = solveChain(nodes);
    assert.deepEqual([visits[3] * 4n, visits[4] * 4n], [3n * denominator, denominator]);
  });

  it('names a loop with no way out, and the chance of entering it', () => {
    const { visits, denominator, endless } = solveChain([nodeOf([0, 2, 0, 1]), nodeOf([0, 0, 1]), nodeOf([0, 1]), END]);
    assert.deepEqual(endless, [[1, 2]]);
    assert.equal(visits[1] * 3n, 2n * denominator);
  });

  it('ends where a long walk ends, whatever its loops', () => {
    const row = fc.array(fc.constantFrom(0, 0, 0, 1, 2, 5), { minLength: 8, maxLength: 8 });
    const agrees = (rows) => {
      const nodes = [...rows.map(nodeOf), END, END];
      const { visits, denominator } = solveChain(nodes);
      const expected = drift(nodes, 5000);
      return [6, 7].every(
        (end) => Math.abs(Number((visits[end] * 10n ** 9n) / denominator) / 1e9 - expected[end]) < 1e-6,
      );
    };
    fc.assert(fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), agrees), { seed: 6, numRuns: 60 });
  });
});
