import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { mock } from 'node:test';
import { Command } from 'commander';
import { openWorkspace } from '../../server/app/disk.ts';
import { addInitCommand } from '../../server/cli/init.ts';
import { runScript } from '../../server/app/run-script.ts';
import { format } from '../../server/compiler/syntax.ts';
import { scratchFolder } from '../support/scratch.ts';

async function init(...args) {
  const lines = [];
  for (const stream of ['log', 'error']) mock.method(console, stream, (line) => lines.push(line));
  try {
    const program = new Command();
    addInitCommand(program);
    await program.parseAsync(['init', ...args], { from: 'user' });
    return `${process.exitCode}: ${lines.join('\n')}`;
  } finally {
    mock.restoreAll();
    process.exitCode = undefined;
  }
}

describe('antehell init', () => {
  it('writes a formatted expansion, named after its folder, whose scenario passes', async () => {
    const folder = path.join(scratchFolder(), 'deep_frost');
    assert.match(await init(folder), /^0: Wrote /);
    const { expansion, diagnostics, scripts, source } = openWorkspace().compile(path.join(folder, 'deep-frost.hell'));
    assert.deepEqual([expansion.name, diagnostics], ['Deep frost', []]);
    assert.deepEqual(
      scripts.map((script) => runScript(script, { source }).verdict),
      ['passed'],
    );
    assert.equal(format(source.text), source.text);
  });

  it('takes any name as text, and keeps the file in its folder', async () => {
    const [folder, name] = [scratchFolder(), '../Zima "w" piekle \\ ż 🔥'];
    await init(folder, '--name', name);
    assert.deepEqual(readdirSync(folder), ['zima-w-piekle-ż.hell']);
    assert.equal(openWorkspace().compile(path.join(folder, 'zima-w-piekle-ż.hell')).expansion.name, name);
  });

  it('replaces nothing, and refuses a bad name or place', async () => {
    const folder = scratchFolder({ 'mine.hell': '// mine' });
    assert.match(await init(folder, '--name', 'Mine'), /^2: .*exists already/);
    assert.equal(readFileSync(path.join(folder, 'mine.hell'), 'utf8'), '// mine');
    assert.match(await init(folder, '--name', '…'), /^2: A name needs a letter/);
    assert.match(await init(path.join(folder, 'mine.hell')), /^2: Cannot write/);
  });
});
