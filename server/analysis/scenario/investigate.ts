/** Chooses how a scenario is run: exactly wherever that can be done. */
import type { Scenario } from '../../compiler/scripts/model.ts';
import { PLAY_LIMITS } from '../../engine/index.ts';
import { choicesOf, explore, Unexplorable } from './exploration.ts';
import type { Findings, ScenarioOptions } from './findings.ts';
import { growingCounter } from './growth.ts';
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

function sampleInstead(
  scenario: Scenario,
  { cause, runs }: Pick<Unexplorable, 'cause' | 'runs'>,
  options: ScenarioOptions,
): Findings {
  const growing = runs.reduce<string | null>((found, run) => found ?? growingCounter(scenario, run), null);
  return { ...sample(scenario, cause, options), ...(growing !== null && { growing }) };
}

export function investigate(scenario: Scenario, options: ScenarioOptions = {}): Findings {
  if (scenario.seed !== null) return runSeeded(scenario, scenario.seed, options);
  const phases = itineraryOf(scenario).filter((leg) => leg.kind === 'phase');
  if (phases.some(({ bots }) => bots !== null)) return sample(scenario, 'bots', options);
  const isDealFree = scenario.setup.dealt && !phases[0]?.lines.some(({ kind }) => kind === 'draws');
  if (isDealFree) return sample(scenario, 'deal', options);
  try {
    const findings = explore(scenario, options.budget ?? DEFAULT_BUDGET, options);
    if (!isUnbounded(findings)) return findings;
    const runs = findings.faults.flatMap(({ witness }) => (typeof witness === 'number' ? [] : [choicesOf(witness)]));
    return sampleInstead(scenario, { cause: 'unbounded', runs }, options);
  } catch (error) {
    if (error instanceof Unexplorable) return sampleInstead(scenario, error, options);
    throw error;
  }
}
