/** How a scenario's results were reached. */
import type { Findings, SamplingCause } from '../../analysis/scenario/findings.ts';
import { counted } from '../../text/english.ts';

const CAUSES: Readonly<Record<SamplingCause, string>> = {
  bots: 'bots play',
  deal: 'a deal has too many outcomes',
  budget: 'the outcomes pass the budget of states',
  standoff: 'a battle can run very long with no loss',
  unbounded: 'the outcomes have no end',
};

/** Of the last phase that any run finished. */
function outcomeCount({ outcomes }: Findings): number {
  return outcomes.get([...outcomes.keys()].reduce((last, leg) => Math.max(last, leg), 0))?.length ?? 1;
}

/** For a summary: "exact over 12 outcomes". Empty where nothing is left to chance. */
export function methodInBrief(findings: Findings, seed: number | null): string {
  const { cause, total, growing } = findings;
  const growth = growing === undefined ? '' : `: the counter “${growing}” keeps growing`;
  if (cause !== null) return `sampled: ${counted(Number(total), 'run')}, since ${CAUSES[cause]}${growth}`;
  if (seed !== null) return `one run, from seed ${seed}`;
  const count = outcomeCount(findings);
  return count > 1 && findings.faults.length === 0 ? `exact over ${counted(count, 'outcome')}` : '';
}

/** A sentence with no users' text in it. */
export function methodInWords({ method, cause, total }: Findings): string {
  if (cause !== null) return `This is sampled from ${counted(Number(total), 'run')}, since ${CAUSES[cause]}.`;
  return method === 'seeded' ? 'This is the one run that the seed gives.' : 'This is exact, over all dice and draws.';
}
