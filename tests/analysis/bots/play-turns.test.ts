import assert from 'node:assert/strict';
import { ScenarioRun } from '../../../server/analysis/scenario/run.ts';
import { seededChance } from '../../../server/engine/chance/seeded.ts';
import { SEAT_NAMES } from '../../../server/analysis/games/series.ts';
import { compiled, dump } from '../games/support.ts';

function stateAfter(lines: string[], seed = 1) {
  const [scenario] = compiled(['scenario "S" {', ...lines, '}'].join('\n')).scenarios;
  const run = new ScenarioRun(scenario, seededChance(seed), {}, seed);
  run.finish();
  assert.deepEqual(run.faults, []);
  return run.state;
}

describe('play N turns', () => {
  for (const players of [2, 3, 4, 5, 6]) {
    it(`lets ${players} bots play from the deal to the end of that turn`, () => {
      const state = stateAfter([`deal ${SEAT_NAMES.slice(0, players).join(', ')}`, 'play 2 turns with random bots']);
      assert.deepEqual([state.players.length, state.turn, state.phase], [players, 2, 'end']);
    });
  }

  it('has greedy bots unless it says otherwise, and repeats for one seed', () => {
    const after = (play, seed) => dump(stateAfter(['deal Red, Blue', play], seed));
    assert.equal(after('play 1 turn', 1), after('play 1 turn with greedy bots', 1));
    assert.notEqual(after('play 1 turn', 1), after('play 1 turn with random bots', 1));
    assert.notEqual(after('play 1 turn', 1), after('play 1 turn', 2));
  });

  it('stops at a winner', () => {
    const red = ['favours 1', 'controls Limbo.A, Limbo.B, Limbo.C, Limbo.D', 'place 1 legion at Limbo.E'];
    const state = stateAfter(['player Red {', ...red, '}', 'player Blue { souls 1 }', 'play 5 turns']);
    assert.deepEqual([state.winner, state.turn], [0, 2]);
  });
});
