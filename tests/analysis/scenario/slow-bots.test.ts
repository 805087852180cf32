import assert from 'node:assert/strict';
import { BOT_NAMES } from '../../../server/analysis/bots/names.ts';
import { investigate } from '../../../server/analysis/scenario/investigate.ts';
import { SAMPLING } from '../../../server/analysis/scenario/limits.ts';
import { seededGame } from '../../../server/analysis/scenario/seeded-game.ts';
import { compileText } from '../../support/compile-text.ts';

function scenarioWith(bot, more = '') {
  const file = compileText(`scenario "Last section" {
    ${more}
    player Red {
      favours 1
      daemons Baal
      controls Limbo.A, Limbo.B, Limbo.C, Limbo.D
    }
    player Blue { controls Fraud.A }
    play 1 turn with ${bot} bots
    show winner
  }`);
  assert.deepEqual(file.diagnostics, []);
  return file.scenarios[0];
}

describe('the bots of a scenario', () => {
  it('are all that there are', () => {
    for (const bot of BOT_NAMES) assert.equal(scenarioWith(bot).statements[0].bots, bot);
  });

  it('get 200 runs if they are experts', () => {
    assert.equal(investigate(scenarioWith('expert')).total, 200n);
  });

  it('stop with the run that uses up the steps if they are masters, however few runs that makes', () => {
    const { steps } = SAMPLING;
    // The real budget is minutes of thought.
    SAMPLING.steps = 2 * SAMPLING.stepsOfLongThought;
    try {
      const { total, states } = investigate(scenarioWith('master'));
      assert.deepEqual([total, states < SAMPLING.stepsOfLongThought], [1n, true]);
    } finally {
      SAMPLING.steps = steps;
    }
  });

  it('can be stopped before each move of a master', () => {
    const [scenario, quick] = ['master', 'greedy'].map((bot) => scenarioWith(bot, 'seed 3'));
    const calls = [0, 0];
    const { thoughts } = investigate(scenario, { onProgress: () => calls[0]++ });
    investigate(quick, { onProgress: () => calls[1]++ });
    assert.notEqual(thoughts.get(3).length, 0);
    assert.equal(calls[0], calls[1] + thoughts.get(3).length);
  });

  it('do not think again when a run is told', () => {
    const scenario = scenarioWith('master', 'seed 3');
    const moves = investigate(scenario).thoughts.get(3);
    const told = seededGame(scenario, 3, [...moves]).events.map(({ move }) => move);
    assert.ok(moves.every((move) => told.includes(move)));
  });
});
