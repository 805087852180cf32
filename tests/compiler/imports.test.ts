import assert from 'node:assert/strict';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { openWorkspace } from '../../server/app/disk.ts';
import { COMPILE_LIMITS } from '../../server/compiler/limits.ts';
import { Workspace } from '../../server/compiler/workspace.ts';
import { scratchFolder } from '../support/scratch.ts';
import { assertSnapshot } from '../support/snapshot.ts';
import { arcana, codesIn, project } from './support.ts';

const USES_GIFT = 'scenario "S" { player Red { hand "Gift" } }\n';

function homeOfGift(files) {
  const { compile, folder } = project(files);
  const file = compile('main.hell');
  return [file.lookup('Gift', ['arcana'])?.source.path.slice(folder.length + 1), ...codesIn(file)];
}

describe('what a file sees', () => {
  it('sees imports of imports, and folders within folders', () => {
    const files = {
      'main.hell': `import "a.hell"\n${USES_GIFT}`,
      'a.hell': 'import "set"',
      'set/deep/b.hell': arcana('Gift'),
    };
    assert.deepEqual(homeOfGift(files), ['set/deep/b.hell']);
  });

  it('does not see a file that it does not import', () => {
    assert.deepEqual(homeOfGift({ 'main.hell': USES_GIFT, 'a.hell': arcana('Gift') }), [undefined, 'unknown-name']);
  });

  for (const written of ['Cards/Gift.hell', 'CARDS/GIFT.HELL', 'cards\\gift.hell', './Cards/Gift', 'cards/']) {
    it(`follows import "${written}"`, () => {
      assert.deepEqual(homeOfGift({ 'main.hell': `import "${written}"`, 'Cards/Gift.hell': arcana('Gift') }), [
        'Cards/Gift.hell',
      ]);
    });
  }

  it('prefers its own declaration, with a hint unless it says replaces', () => {
    const own = (prefix) =>
      homeOfGift({ 'main.hell': `import "a"\n${prefix}${arcana('GIFT')}`, 'a.hell': arcana('Gift') });
    assert.deepEqual(own(''), ['main.hell', 'hides-name']);
    assert.deepEqual(own('replaces '), ['main.hell']);
  });

  it('prefers the nearer import', () => {
    const files = { 'main.hell': 'import "a"', 'a.hell': `import "b"\n${arcana('Gift')}`, 'b.hell': arcana('Gift') };
    assert.deepEqual(homeOfGift(files), ['a.hell']);
  });

  it('lets one file of a folder replace a card of another that it imports', () => {
    const files = {
      'main.hell': 'import "set"',
      'set/a.hell': arcana('Gift'),
      'set/b.hell': `import "a"\nreplaces ${arcana('Gift')}`,
    };
    assert.deepEqual(homeOfGift(files), ['set/b.hell']);
  });

  it('takes a file that comes by two ways as one', () => {
    const files = {
      'main.hell': 'import "a"\nimport "b"',
      'a.hell': 'import "c"',
      'b.hell': 'import "c"',
      'c.hell': arcana('Gift'),
    };
    assert.deepEqual(homeOfGift(files), ['c.hell']);
  });

  it('reports a clash once, and keeps only its users from running', () => {
    const main = `import "set"\n${USES_GIFT}scenario "T" { }`;
    const file = project({ 'main.hell': main, 'set/a.hell': arcana('Gift'), 'set/b.hell': arcana('Gift') }).compile(
      'main.hell',
    );
    assert.deepEqual(codesIn(file), ['name-clash']);
    assert.deepEqual(
      file.scripts.map(({ runnable }) => runnable),
      [false, true],
    );
  });

  it('lets imported files each keep a setup of one name, until it is used', () => {
    const set = { 'set/a.hell': 'setup "Table" { }', 'set/b.hell': 'setup "Table" { }' };
    assert.deepEqual(codesIn(project({ ...set, 'main.hell': 'import "set"' }).compile('main.hell')), []);
    const using = project({ ...set, 'main.hell': 'import "set"\nscenario "S" from "Table" { }' });
    assert.deepEqual(codesIn(using.compile('main.hell')), ['name-clash']);
  });

  it('lets files import their own folder', () => {
    const files = { 'main.hell': `import "."\n${USES_GIFT}`, 'a.hell': `import "."\n${arcana('Gift')}` };
    assert.deepEqual(homeOfGift(files), ['a.hell']);
  });

  it('ends at a link that leads back up', () => {
    const { at, compile } = project({ 'main.hell': `import "set"\n${USES_GIFT}`, 'set/a.hell': arcana('Gift') });
    symlinkSync(at('set'), at('set/again'), 'junction');
    assert.deepEqual(codesIn(compile('main.hell')), []);
  });

  it('says nothing of names that a missing file may have held', () => {
    const file = project({ 'main.hell': `import "gone"\n${USES_GIFT}` }).compile('main.hell');
    assert.deepEqual([codesIn(file), file.scripts[0].runnable], [['missing-file'], false]);
  });

  it('gives the errors of imported files apart from its own', () => {
    const files = {
      'main.hell': `import "a"\n${USES_GIFT}`,
      'a.hell': 'arcana "Gift" { effect { give 1 soul to Nobody } }',
    };
    const file = project(files).compile('main.hell');
    assert.deepEqual([codesIn(file), file.importedDiagnostics.length, file.hasErrors], [[], 1, true]);
    assert.equal(file.scripts[0].runnable, false);
  });

  it('refuses imports that go too deep', () => {
    const chain = (length) =>
      project(
        Object.fromEntries(
          Array.from({ length: length + 1 }, (_, at) => [`${at}.hell`, at < length ? `import "${at + 1}"` : '']),
        ),
      );
    assert.equal(chain(COMPILE_LIMITS.importDepth).report('0.hell'), '');
    assertSnapshot(import.meta.url, 'too deep', chain(COMPILE_LIMITS.importDepth + 1).report('0.hell'));
  });

  for (const [limit, ending] of [
    ['importedFiles', 'hell'],
    ['folderEntries', 'txt'],
  ]) {
    it(`refuses a folder past ${limit} without reading it`, () => {
      const names = Array.from({ length: COMPILE_LIMITS[limit] + 1 }, (_, at) => `${at}.${ending}`);
      const disk = {
        read: (file) => (file.endsWith('main.hell') ? 'import "set"' : assert.fail(`read ${file}`)),
        kindOf: (entry) => (entry.includes('.') ? 'file' : 'folder'),
        list: (folder) => (folder.endsWith('set') ? names : []),
        identify: (folder) => folder,
      };
      const [{ code, title }] = new Workspace(disk, '/base').compile('/main.hell').diagnostics;
      assert.equal(code, 'import-limit');
      assert.ok(title.includes(COMPILE_LIMITS[limit].toLocaleString('en')));
    });
  }
});

describe('the base set', () => {
  it('has files that see each other, and may not repeat a name', () => {
    const base = scratchFolder({
      'a.hell': `define gift { do other }\n${arcana('Twin')}`,
      'b.hell': `define other { }\n${arcana('Twin')}`,
    });
    assert.deepEqual(codesIn(openWorkspace(base).compile(`${base}/a.hell`)), ['duplicate-name']);
  });

  it('checks clean', () => {
    const workspace = openWorkspace();
    assert.deepEqual(
      workspace.filesUnder(workspace.baseFolder).flatMap((file) => codesIn(workspace.compile(file))),
      [],
    );
  });
});

describe('the cache', () => {
  const FILES = {
    'main.hell': `import "set"\n${USES_GIFT}`,
    'set/a.hell': 'import "../b"',
    'b.hell': arcana('Gift'),
    'other.hell': '',
  };

  it('redoes a changed file and its importers, and nothing else', () => {
    const { workspace, compile, at } = project(FILES);
    const names = Object.keys(FILES);
    const redoneAfter = (name, text) => {
      const before = names.map((each) => compile(each)).filter((file) => file.diagnostics);
      workspace.setText(at(name), text);
      return names.filter((each, index) => compile(each) !== before[index]);
    };
    assert.deepEqual(redoneAfter('main.hell', `import "set"\n\n${USES_GIFT}`), ['main.hell']);
    assert.deepEqual(redoneAfter('b.hell', arcana('Toll')), ['main.hell', 'set/a.hell', 'b.hell']);
    assert.deepEqual(codesIn(compile('main.hell')), ['unknown-name']);
    workspace.closeText(at('b.hell'));
    assert.deepEqual(codesIn(compile('main.hell')), []);
  });

  it('follows files that come and go', () => {
    const { workspace, compile, at } = project(FILES);
    assert.deepEqual(codesIn(compile('main.hell')), []);
    writeFileSync(at('set/a.hell'), '');
    workspace.changedOnDisk(at('set/a.hell'));
    assert.deepEqual(codesIn(compile('main.hell')), ['unknown-name']);
    workspace.setText(at('set/unsaved/c.hell'), arcana('Gift'));
    assert.deepEqual(codesIn(compile('main.hell')), []);
    workspace.closeText(at('set/unsaved/c.hell'));
    rmSync(at('set'), { recursive: true });
    workspace.changedOnDisk(at('set'));
    assert.deepEqual(codesIn(compile('main.hell')), ['missing-file']);
  });

  it('says why a path cannot be read', () => {
    const { compile, workspace, at } = project(FILES);
    assert.throws(() => compile('gone.hell'), /Cannot read .*gone.hell: no such file/);
    assert.throws(() => compile('set'), /it is not a file/);
    assert.throws(() => workspace.filesUnder(at('gone')), /no such file or folder/);
  });
});
