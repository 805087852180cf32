import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Inspection } from '../../../server/analysis/validation/inspection.ts';
import type { Settings } from '../../../server/analysis/validation/jobs.ts';
import { Roster } from '../../../server/analysis/validation/roster.ts';
import { openWorkspace } from '../../../server/app/disk.ts';
import { packagePath } from '../../../server/app/package-root.ts';
import { runScript } from '../../../server/app/run-script.ts';
import { jobsFor } from '../../../server/app/validation/orders.ts';
import type { Finding } from '../../../server/render/validation/report.ts';
import { resultsOf } from '../../../server/render/validation/results.ts';

const FILE = path.resolve('unsaved-set.hell');
const workspace = openWorkspace();

export function setText(...parts: string[]): string {
  return readFileSync(packagePath('tests', ...parts), 'utf8');
}

export function benchFor(text: string, changes: Partial<Settings> = {}) {
  workspace.setText(FILE, text);
  const file = workspace.compile(FILE);
  assert.equal(file.hasErrors, false, file.diagnostics[0]?.title);
  const settings = { positions: 100, games: 0, players: 2, seed: 1, ...changes };
  return { file, settings, doJob: jobsFor(workspace, FILE, settings) };
}

/** An inspection in this thread, which saves the start of others. `jobs` is how many are done before it is cancelled. */
export async function validated(text: string, changes: Partial<Settings> = {}, jobs = Infinity) {
  const { file, settings, doJob } = benchFor(text, changes);
  const runner = async (name, task, count, onResult) => {
    let done = 0;
    for (; done < count && jobs-- > 0; done++) onResult(doJob({ name, task }, done), done);
    return done;
  };
  const inspection = new Inspection(new Roster(file), settings, runner, () => undefined);
  await inspection.run();
  return resultsOf(inspection);
}

export function named(findings: readonly Finding[]): string[] {
  return findings.flatMap(({ cards, code }) => cards.map((card) => `${card}: ${code}`)).sort();
}

/** Pastes the finding's scenario under the text, as a designer would, and runs it. */
export function pasted(text: string, { scenario, title }: Finding) {
  assert.ok(scenario, `"${title}" has no scenario.`);
  const { scripts, source, hasErrors } = workspace.tryOut(FILE, `${text}\n${scenario}`);
  assert.equal(hasErrors, false, scenario);
  return runScript(scripts[scripts.length - 1], { source });
}
