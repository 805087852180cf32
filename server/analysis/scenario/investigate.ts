/** Chooses how a scenario is run: exactly wherever that can be done. */
import type { Scenario } from '../../compiler/scripts/model.ts';
import { PLAY_LIMITS } from '../../engine/index.ts';
import { explore, OverBudget, Unbounded } from './exploration.ts';
import type { Findings, ScenarioOptions } from './findings.ts';
import { itineraryOf } from './itinerary.ts';
import { DEFAULT_BUDGET } from './limits.ts';
import { runSeeded, sample } from './sampling.ts';

/** One run in this many is none that anybody will see. */
const NEVER: bigint = 10n ** 12n;

/** A card that goes on for as long as a die says so has outcomes without end, and only the far ones pass a limit. */
function isUnbounded({ faults, total }: Findings): boolean {
  const isRemoteLimit = ({ what, weight }: Findings['faults'][number]): boolean =>
    what.kind === 'play-error' && what.error.fault in PLAY_LIMITS && weight * NEVER < total;
  return faults.length > 0 && faults.every(isRemoteLimit);
}

export function investigate(scenario: Scenario, options: ScenarioOptions = {}): Findings {
  if (scenario.seed !== null) return runSeeded(scenario, scenario.seed, options);
  const phases = itineraryOf(scenario).filter((leg) => leg.kind === 'phase');
  if (phases.some(({ bots }) => bots !== null)) return sample(scenario, 'bots', options);
  const isDealFree = scenario.setup.dealt && !phases[0]?.lines.some(({ kind }) => kind === 'draws');
  if (isDealFree) return sample(scenario, 'deal', options);
  try {
    const findings = explore(scenario, options.budget ?? DEFAULT_BUDGET, options);
    return isUnbounded(findings) ? sample(scenario, 'unbounded', options) : findings;
  } catch (error) {
    if (error instanceof OverBudget) return sample(scenario, 'budget', options);
    if (error instanceof Unbounded) return sample(scenario, 'unbounded', options);
    throw error;
  }
}
