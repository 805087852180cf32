import assert from 'node:assert/strict';
import { ScenarioRun } from '../../server/analysis/scenario/run.ts';
import { compileText } from '../support/compile-text.ts';
import { seededChance } from '../../server/engine/chance/seeded.ts';
import { createState } from '../../server/engine/setup/create-state.ts';
import { writeRun } from '../../server/source/recorded-run.ts';

const LATE_FLIGHT = `scenario "Late flight" {
  player Red {
    daemons Baal, Caim
    place 3 legions at Limbo.A
  }
  player Blue { place 1 legion at Limbo.B }
  action phase {
    Baal: march 1 legion Limbo.A -> Limbo.B
    Blue: stay at Limbo.B
    Baal: march 1 legion Limbo.A -> Limbo.B
    Caim: march 1 legion Limbo.A -> Limbo.B
    Blue: flee from Limbo.B
  }
}`;

describe('a written run', () => {
  it('has no line for a chance to flee that had gone by', () => {
    const [scenario] = compileText(LATE_FLIGHT).scenarios;
    const events = [];
    const run = new ScenarioRun(scenario, seededChance(1), { onEvent: (event) => events.push(event) });
    run.finish();
    assert.deepEqual(run.faults, []);
    const text = writeRun({ name: 'Again', start: createState(scenario.setup), setup: [], events });
    assert.deepEqual(text.match(/Blue: \w+/g), ['Blue: stay', 'Blue: flee']);
  });
});
