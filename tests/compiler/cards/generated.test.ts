import assert from 'node:assert/strict';
import fc from 'fast-check';
import { playGame } from '../../../server/analysis/games/play-game.ts';
import { compileText } from '../../support/compile-text.ts';
import { plainRulesText } from '../../../server/render/rules-text/rules-text.ts';
import { writeCards } from './generated-cards.ts';

const cards = fc.array(fc.nat(9999), { minLength: 400, maxLength: 400 }).map((picks) => {
  const left = picks.values();
  return writeCards((count) => (left.next().value ?? 0) % count);
});

const [RUNS, SEED] = [Number(process.env.FUZZ_RUNS ?? 25), Number(process.env.FUZZ_SEED ?? 4)];

describe('generated cards', () => {
  it('never break the engine or an invariant, though they may loop or pass a limit', () => {
    const property = fc.property(cards, fc.nat(), (text, seed) => {
      const [{ setup }] = compileText(`expansion "X" { }\nsetup "S" { deal Red, Blue, Green }\n${text}`).setups;
      const { fault } = playGame(setup, { seed, bots: ['random'], turnCap: 4, checkInvariants: true });
      assert.deepEqual(fault?.broken ?? [], []);
    });
    fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  });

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
    fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  });
});
