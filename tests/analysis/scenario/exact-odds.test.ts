import assert from 'node:assert/strict';
import { mock } from 'node:test';
import fc from 'fast-check';
import { Branching } from '../../../server/analysis/explore/branching.ts';
import { investigate } from '../../../server/analysis/scenario/investigate.ts';
import { estimatesOf } from '../../../server/analysis/scenario/measures.ts';
import { sample } from '../../../server/analysis/scenario/sampling.ts';
import { compileText } from '../../support/compile-text.ts';
import { bareCounts, exactBattle } from '../../bench/exact-battle.ts';
import { skirmishes } from '../../oracle/cases/skirmishes.ts';

function scenarioOf(text) {
  const { diagnostics, scenarios, source } = compileText(text);
  assert.deepEqual(diagnostics, []);
  return { ...scenarios[0], source };
}

function chancesOf({ readings, faults }, { source }) {
  assert.deepEqual(faults, []);
  return [...readings].map(([{ question }, cases]) => estimatesOf(question, cases, false, source)[0].value);
}

function exactChances(scenario) {
  const findings = investigate(scenario);
  assert.equal(findings.method, 'exact');
  return { chances: chancesOf(findings, scenario), states: findings.states };
}

describe('exact odds', () => {
  afterEach(() => mock.restoreAll());

  it('agree with samples, within five standard errors', () => {
    const samples = 600;
    const agrees = (text) => {
      const scenario = scenarioOf(text);
      const sampled = chancesOf(sample(scenario, 'budget', { samples }), scenario);
      const { chances } = exactChances(scenario);
      assert.equal(sampled.length, 4);
      for (const [at, chance] of chances.map(Number).entries()) {
        const error = Math.sqrt((chance * (1 - chance)) / samples);
        assert.ok(Math.abs(Number(sampled[at]) - chance) <= 5 * error, `${sampled[at]} is far from ${chance}`);
      }
    };
    fc.assert(fc.property(skirmishes, agrees), { seed: 666, numRuns: 10 });
  });

  it('are the same fractions in batches as die by die', () => {
    let savedStates = 0;
    const agrees = (text) => {
      const scenario = scenarioOf(text);
      const batched = exactChances(scenario);
      mock.method(Branching.prototype, 'takesBatches', () => false);
      const single = exactChances(scenario);
      mock.restoreAll();
      assert.deepEqual(batched.chances, single.chances);
      savedStates += single.states - batched.states;
    };
    fc.assert(fc.property(skirmishes, agrees), { seed: 9, numRuns: 12 });
    assert.ok(savedStates > 0, 'Both runs took the same path.');
  });

  it('of plain battles equal a calculation on bare counts', () => {
    const size = fc.integer({ min: 1, max: 6 });
    const agrees = (red, blue) => exactBattle(red, blue)().chance.equals(bareCounts(red, blue));
    fc.assert(fc.property(size, size, agrees), { seed: 13, numRuns: 10 });
  });
});

describe('the budget of states', () => {
  afterEach(() => mock.restoreAll());

  it('is used up in a few steps by a huge battle', () => {
    const battle = scenarioOf(`scenario "Armageddon" {
      player Red { place 200 legions at Fraud.A }
      player Blue { place 200 legions at Fraud.A }
      combat phase
    }`);
    const outcomes = mock.method(Branching.prototype, 'turn');
    const { method, cause } = investigate(battle, { budget: 10_000, samples: 1 });
    assert.deepEqual([method, cause], ['sampled', 'budget']);
    assert.ok(outcomes.mock.callCount() < 2_000);
  });
});
