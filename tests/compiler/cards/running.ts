import assert from 'node:assert/strict';
import { runScript } from '../../../server/app/run-script.ts';

export function reportOf(file, script) {
  return runScript(script, { source: file.source });
}

export function assertPasses(file, script) {
  const { verdict, method, summary, failures } = reportOf(file, script);
  assert.equal(verdict, 'passed', [script.name, summary, ...failures.map(({ title }) => title)].join('\n'));
  assert.equal(method, 'exact', script.name);
}
