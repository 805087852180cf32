/** Runs of a scenario from seeds: many, or the one that its `seed` line fixes. */
import type { Scenario } from '../../compiler/scripts/model.ts';
import { seededChance, type Move } from '../../engine/index.ts';
import type { Findings, SamplingCause, ScenarioOptions } from './findings.ts';
import { SAMPLING } from './limits.ts';
import { read } from './readings.ts';
import { ScenarioRun, type RunListener } from './run.ts';
import { Casebook } from './casebook.ts';

/** How many runs are kept, to tell what happens in them. */
const EXAMPLES: number = 3;

/** On a crowded board, a step counts as several. */
const PIECES_A_STEP: number = 16;

/** Gives the number of steps. The listener's `onLeg` and `onThought` let a long run be cancelled. */
function runOnce(
  scenario: Scenario,
  seed: number,
  casebook: Casebook,
  isExample: boolean,
  listener: RunListener,
): number {
  const run: ScenarioRun = new ScenarioRun(
    scenario,
    seededChance(seed),
    {
      onInstruction: casebook.onInstruction,
      ...listener,
      oversights: casebook.oversights,
      onQuestion: (line, state) => casebook.reading(line, read(line, state), run.legIndex, seed).weight++,
      onLegEnd: (leg) => {
        if (isExample && leg.kind === 'phase') casebook.outcome(run.legIndex, seed).weight++;
      },
    },
    seed,
  );
  let steps = 0;
  for (; !run.over; steps += 1 + Math.floor(run.state.pieces.length / PIECES_A_STEP)) run.step();
  for (const each of casebook.faults(run.faults, run.legIndex, seed)) each.weight++;
  return steps;
}

export function runSeeded(scenario: Scenario, seed: number, options: ScenarioOptions): Findings {
  const { coverage, onProgress, eavesdropper } = options;
  const onLeg = (): void => onProgress?.({ stage: 'sampling', done: 0, most: 1 });
  const casebook = new Casebook(scenario, coverage);
  const thoughts: Move[] = [];
  const states = runOnce(scenario, seed, casebook, true, { onLeg, onThought: onLeg, thoughts, eavesdropper });
  const findings = casebook.findings({ method: 'seeded', cause: null, total: 1n, states });
  return { ...findings, thoughts: new Map([[seed, thoughts]]) };
}

/** Sample number N is the run that `seed N` gives, so any of them can be looked at by itself. */
export function sample(scenario: Scenario, cause: SamplingCause, options: ScenarioOptions): Findings {
  const { samples, coverage, onProgress, eavesdropper } = options;
  const most = samples ?? (cause === 'bots' ? SAMPLING.samplesWithBots : SAMPLING.samples);
  const casebook = new Casebook(scenario, coverage);
  let [done, states, thought] = [0, 0, 0];
  const report = (): void => onProgress?.({ stage: 'sampling', done, most });
  const bySeed = new Map<number, Move[]>();
  const wantsMore = (): boolean =>
    states + thought * SAMPLING.stepsOfLongThought < SAMPLING.steps ||
    (done < SAMPLING.fewest && !casebook.hasFaults && thought === 0);
  while (done < most && (samples !== undefined || wantsMore())) {
    const thoughts: Move[] = [];
    const listener = { onLeg: report, onThought: report, thoughts, eavesdropper };
    states += runOnce(scenario, done + 1, casebook, done < EXAMPLES, listener);
    done++;
    thought += thoughts.length;
    bySeed.set(done, thoughts);
  }
  return { ...casebook.findings({ method: 'sampled', cause, total: BigInt(done), states }), thoughts: bySeed };
}
