import assert from 'node:assert/strict';
import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { DISK, openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { Workspace } from '../../server/compiler/workspace.ts';
import { scratchFolder } from '../support/scratch.ts';

const BASE = packagePath('scenarios', 'base');
const card = (name) => `arcana "${name}" { manual "Brr." }\n`;
const imported = (workspace, file) => workspace.compile(file).expansionCards.map(({ name }) => name);

function asOnDisk(entry) {
  const [folder, name] = [path.dirname(entry), path.basename(entry)];
  if (folder === entry) return entry;
  const real = asOnDisk(folder);
  const names = DISK.kindOf(real) === 'folder' ? readdirSync(real) : [];
  return path.join(real, names.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name);
}

/** As on Windows and macOS. */
const IGNORING_CASE = Object.fromEntries(
  Object.entries(DISK).map(([name, ask]) => [name, (entry) => ask(asOnDisk(entry))]),
);

describe('a file that can be named in two ways', () => {
  it('is one file on a disk that ignores case', () => {
    const folder = scratchFolder({ 'main.hell': 'import "Set/Cards"', 'set/cards.hell': card('Hail') });
    const [workspace, main] = [new Workspace(IGNORING_CASE, BASE), path.join(folder, 'main.hell')];
    assert.deepEqual(workspace.compile(main).importedFiles, [path.join(folder, 'set', 'cards.hell')]);
    workspace.setText(path.join(folder, 'SET', 'cards.HELL'), card('Sleet'));
    assert.deepEqual(imported(workspace, main), ['Sleet']);
  });

  it('follows unsaved text through a link', () => {
    const folder = scratchFolder({ 'main.hell': 'import "link/cards"', 'set/cards.hell': card('Hail') });
    symlinkSync(path.join(folder, 'set'), path.join(folder, 'link'), 'junction');
    const [workspace, main, real] = [
      openWorkspace(),
      path.join(folder, 'main.hell'),
      path.join(folder, 'set', 'cards.hell'),
    ];
    assert.deepEqual(imported(workspace, main), ['Hail']);
    workspace.setText(real, card('Sleet'));
    assert.deepEqual(imported(workspace, main), ['Sleet']);
    workspace.closeText(real);
    assert.deepEqual(imported(workspace, main), ['Hail']);
  });

  it('is of the base set by whatever link it is reached', () => {
    const link = path.join(scratchFolder(), 'link');
    symlinkSync(BASE, link, 'junction');
    for (const name of readdirSync(BASE).filter((each) => each.endsWith('.hell'))) {
      const file = openWorkspace().compile(path.join(link, name));
      assert.deepEqual([file.module.isBase, file.diagnostics], [true, []]);
    }
  });
});
