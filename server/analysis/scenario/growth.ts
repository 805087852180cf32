/** Finds the counter that keeps a scenario's outcomes from ever ending. */
import type { Scenario } from '../../compiler/scripts/model.ts';
import { Keyer } from '../../engine/index.ts';
import { Branching } from '../explore/branching.ts';
import { ScenarioRun } from './run.ts';

/** A counter is named only if this run came back to a position with nothing changed but more of that counter. */
export function growingCounter(scenario: Scenario, choices: readonly number[]): string | null {
  const chance = new Branching(choices);
  const run = new ScenarioRun(scenario, chance);
  const [keyer, totals] = [new Keyer(), new Map<string, number>()];
  for (; !run.over && chance.choices.length <= choices.length; run.step()) {
    const { state, legIndex } = run;
    for (const name of run.facesChance ? new Set(state.counters.map((counter) => counter.name)) : []) {
      const others = state.counters.filter((counter) => counter.name !== name);
      const total = state.counters.reduce((sum, counter) => sum + (counter.name === name ? counter.count : 0), 0);
      const key = keyer.key({ ...state, counters: others }, `${legIndex} ${name}`);
      if (total > (totals.get(key) ?? Infinity)) return scenario.counters?.get(name) ?? name;
      totals.set(key, total);
    }
  }
  return null;
}
