/** The answers that the oracle checks. */
import assert from 'node:assert/strict';
import Fraction from 'fraction.js';
import { approximate } from '../../server/analysis/explore/approximate.ts';
import { investigate } from '../../server/analysis/scenario/investigate.ts';

export { isExact } from '../../server/analysis/solver/position.ts';
export { puzzleIn as scriptIn, solved, written } from '../analysis/solver/support.ts';
export { approximate };

/** The value of each `show odds(…)`, in the order of the lines. Null if play may never end. */
export function oddsOf(scenario): number[] | null {
  const { method, readings, faults, total } = investigate(scenario);
  assert.equal(method, 'exact');
  if (faults.some(({ what }) => what.kind === 'endless-play')) return null;
  assert.deepEqual(
    faults.map(({ what }) => what.kind),
    [],
  );
  return scenario.statements
    .filter(({ kind }) => kind === 'show')
    .map((line) => readings.get(line).reduce((sum, { what, weight }) => (what.values[0] ? sum + weight : sum), 0n))
    .map((ways) => approximate(new Fraction(ways, total)));
}
