import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compileText } from '../../../server/compiler/compile-text.ts';
import { plainRulesText } from '../../../server/render/rules-text/rules-text.ts';
import { writeCards } from './generated-cards.ts';

const cards = fc.array(fc.nat(9999), { minLength: 400, maxLength: 400 }).map((picks) => {
  const left = picks.values();
  return writeCards((count) => (left.next().value ?? 0) % count);
});

describe('generated cards', () => {
  it('check without an error, and have rules text', () => {
    const property = fc.property(cards, (text) => {
      const file = compileText(text);
      assert.deepEqual(
        file.diagnostics
          .filter(({ severity }) => severity === 'error')
          .map(({ title, range }) => `${title}: ${text.split('\n')[range.start.line]}`),
        [],
      );
      for (const { record } of file.cards)
        assert.doesNotMatch(
          plainRulesText(record).replace('Permanent (Hell)', ''),
          /undefined|something|[[\](){}]|\bn\d/,
        );
    });
    fc.assert(property, { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 200), endOnFailure: true });
  });
});
