import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../../server/app/package-root.ts';
import { HAIL, hailScenario } from '../../lsp/samples.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { NEOVIM } from '../harness/neovim.ts';

describe('Neovim, with the manual’s lines', () => {
  let seen;
  before(() => {
    const [, lines] = /```lua\n([^]*?)```/.exec(readFileSync(packagePath('docs', 'editor.md'), 'utf8'));
    const folder = scratchFolder({
      'init.lua': lines,
      'bin/antehell': `#!/bin/sh\nexec "${process.execPath}" "${packagePath('dist', 'antehell.cjs')}" "$@"\n`,
      'set/hail.hell': HAIL,
      'set/main.hell': `import "hail"\n${hailScenario('show odds(count(legions of Blue) == 0)')}`,
    });
    chmodSync(path.join(folder, 'bin', 'antehell'), 0o755);
    const homes = Object.fromEntries(['CONFIG', 'DATA', 'STATE', 'CACHE'].map((name) => [`XDG_${name}_HOME`, folder]));
    const env = { ...process.env, ...homes, PATH: `${folder}/bin${path.delimiter}${process.env.PATH}` };
    const call = [
      '--headless',
      '-n',
      '-u',
      '../init.lua',
      '-l',
      packagePath('tests', 'editor', 'neovim', 'session.lua'),
    ];
    execFileSync(NEOVIM, call, { cwd: path.join(folder, 'set'), env, timeout: 300_000 });
    seen = JSON.parse(readFileSync(path.join(folder, 'set', 'seen.json'), 'utf8'));
  });

  it('shows results and verdicts', () => {
    assert.match(seen.hints, /11\.1%/);
    assert.match(seen.lenses, /✓ passed/);
  });

  it('follows an import that changes on disk', () => assert.match(seen.hintsAfterChange, /25%/));

  it('tries a card by a code action', () => assert.match(seen.tried, /^scenario "Try Hail"/m));
});
