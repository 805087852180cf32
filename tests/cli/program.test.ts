import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { packagePath } from '../../server/app/package-root.ts';
import { runCommand } from '../support/run-command.ts';
import { scratchFolder } from '../support/scratch.ts';

const COMMAND = packagePath(manifest.bin.antehell);

describe('antehell', () => {
  const run = (...args) => runCommand(scratchFolder(), args);

  it('gives its version, and help with examples', async () => {
    assert.deepEqual(await run('--version'), { code: 0, output: `${manifest.version}\n` });
    const { code, output } = await run('--help');
    assert.equal(code, 0);
    assert.match(output, /Examples:\n +antehell init/);
  });

  it('exits 2 for a wrong call', async () => {
    for (const args of [[], ['test'], ['print', 'a.hell', '--paper', 'a3'], ['fmt', '--quick', '.']]) {
      assert.equal((await run(...args)).code, 2, args.join(' '));
    }
    assert.match((await run('tset')).output, /Did you mean test\?/);
  });

  it('colours piped output only where it is forced to, and never with NO_COLOR', () => {
    const cwd = scratchFolder({ 'a.hell': 'wibble\nscenario "S" {\nplayer Red { }\nexpect true\n}' });
    const isColoured = (settings) => {
      const env = { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...settings };
      const { stdout } = spawnSync(process.execPath, [COMMAND, 'test', 'a.hell'], { cwd, env, encoding: 'utf8' });
      assert.match(stdout, /unknown-keyword[^]*1 passed/);
      return stdout !== stripVTControlCharacters(stdout);
    };
    const settings = [{ CI: 'true' }, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }];
    assert.deepEqual(settings.map(isColoured), [false, true, false]);
  });

  it('leaves a file as it was where there is no room to write all of it', function () {
    if (process.platform === 'win32') this.skip();
    const untidy = `daemon A{ }\n${'// A long note.\n'.repeat(1000)}`;
    const cwd = scratchFolder({ 'a.hell': untidy });
    const cramped = ['-c', 'ulimit -f 4 && exec "$@"', 'sh', process.execPath, COMMAND, 'fmt', 'a.hell'];
    const { status, stderr } = spawnSync('sh', cramped, { cwd, encoding: 'utf8' });
    assert.equal(readFileSync(path.join(cwd, 'a.hell'), 'utf8').length, untidy.length);
    assert.deepEqual([status, stderr, readdirSync(cwd)], [2, 'Cannot write a.hell: file too large.\n', ['a.hell']]);
  });
});
