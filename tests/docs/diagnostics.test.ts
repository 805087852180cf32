import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { diagnosticsPage, PAGE } from './diagnostics-page.ts';

describe('docs/diagnostics.md', () => {
  it('gives each code with the message that its example gets', async () => {
    assert.equal(readFileSync(PAGE, 'utf8'), await diagnosticsPage(), 'Run npx tsx tests/docs/diagnostics-page.ts');
  });
});
