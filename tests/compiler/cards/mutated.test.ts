import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { compileText } from '../../support/compile-text.ts';
import { plainRulesText } from '../../../server/render/rules-text/rules-text.ts';

const SAMPLE = readFileSync(new URL('../../render/rules-text/cards.hell', import.meta.url), 'utf8');
const CARDS = SAMPLE.split(/\n\n(?=\w)/).map((card) => card.match(/"[^"\n]*"|\w+|\s+|./g));
const WORDS = [...new Set(CARDS.flat())];

describe('mutated cards', () => {
  it('never make the checker or the rules text throw', () => {
    const change = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 1, 3), fc.constantFrom('', ...WORDS));
    const property = fc.property(
      fc.constantFrom(...CARDS),
      fc.array(change, { minLength: 1, maxLength: 3 }),
      (card, changes) => {
        const mutated = changes.reduce(
          (tokens, [at, removed, word]) => tokens.toSpliced(at % tokens.length, removed, word),
          card,
        );
        const text = mutated.join('');
        const { diagnostics, cards } = compileText(text);
        for (const { start, end, title } of diagnostics)
          assert.ok(start <= end && end <= text.length && !title.includes('undefined'), title);
        for (const { record } of cards) assert.doesNotMatch(plainRulesText(record), /undefined|\[object|NaN/);
      },
    );
    fc.assert(property, { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  });
});
