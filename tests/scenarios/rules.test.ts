import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { reportOf } from '../compiler/cards/running.ts';

const RULES_BY_LETTER = { G: 9, B: 6, S: 5, H: 5, O: 5, U: 7, A: 10, F: 4, M: 9, C: 11, P: 2, E: 4 };
const IDS = Object.entries(RULES_BY_LETTER).flatMap(([letter, count]) =>
  Array.from({ length: count }, (_, below) => `${letter}${below + 1}`),
);

describe('the rules', () => {
  const workspace = openWorkspace();
  const files = workspace.filesUnder(packagePath('scenarios', 'rules')).map((file) => workspace.compile(file));
  const scenarios = files.flatMap((file) => file.scenarios);
  const covered = new Set(scenarios.flatMap(({ name }) => name.split(':')[0].split(' ')));
  const manual = readFileSync(packagePath('docs', 'rules.md'), 'utf8');

  it('each stand in the manual', () => {
    assert.deepEqual(manual.match(/(?<=^- \*\*)[A-Z]\d+/gm), IDS);
  });

  it('each have a scenario, the house rules too', () => {
    const house = Object.keys(scenarios[0].setup.house).map((name) => name.replace(/[A-Z]/g, '_$&').toLowerCase());
    assert.deepEqual(
      [...IDS, ...house].filter((id) => !covered.has(id)),
      [],
    );
    for (const name of house) assert.ok(manual.includes(`\`${name}\``), name);
  });

  it('have scenarios with no mistakes', () => {
    assert.deepEqual(
      files.flatMap(({ diagnostics }) => diagnostics),
      [],
    );
  });

  for (const file of files) {
    for (const scenario of file.scenarios) {
      it(scenario.name, () => {
        const { verdict, method, failures } = reportOf(file, scenario);
        assert.equal(verdict, 'passed', failures.map(({ title }) => title).join('\n'));
        assert.notEqual(method, 'sampled');
      });
    }
  }
});
