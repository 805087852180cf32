import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../server/app/package-root.ts';

describe('the built command', () => {
  it('loads each heavy part by require, which does not scan it for exports', () => {
    const code = readFileSync(packagePath('dist', 'antehell.cjs'), 'utf8');
    const loads = [...code.matchAll(/(import|require)\(\s*"\.\/run-\w+\.cjs"/g)];
    assert.deepEqual(new Set(loads.map(([, how]) => how)), new Set(['require']));
  });
});
