import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { packagePath } from '../../server/app/package-root.ts';
import { arcana } from '../compiler/support.ts';
import { scratchFolder, writeFiles } from '../support/scratch.ts';
import { Editor, openEditor, stopEditors } from './editor.ts';

const MAIN = 'import "set"\nsetup "S" { player Red { hand "My Gift" } }\n';
const [CREATED, CHANGED, DELETED] = [1, 2, 3];

describe('diagnostics in the editor', () => {
  afterEach(stopEditors);

  it('come and go as one types', async () => {
    const editor = await openEditor();
    await editor.write('a.hell', 'setup "S" { player Red { daemons Ball } }');
    const [found] = await editor.diagnostics('a.hell');
    assert.deepEqual(
      [found.code, found.severity, found.message],
      ['unknown-name', 1, 'There is no daemon called Ball\nHint: did you mean Baal?'],
    );
    await editor.type('a.hell', found.range, 'Baal');
    await editor.expectCodes('a.hell', []);
  });

  it('have the right range with a BOM, CRLF, accents and emoji, in an open file and a closed one', async () => {
    const text = '// 🔥\r\n\r\nsetup "Déjà 🔥 vu" { player Röd { daemons Ball } }\r\n';
    const editor = await openEditor({ 'stängd 🔥.hell': `\ufeff${text}` });
    await editor.write('öppen 🔥.hell', text);
    for (const name of ['öppen 🔥.hell', 'stängd 🔥.hell']) {
      const [{ range }] = await editor.diagnostics(name);
      assert.equal(editor.textAt({ uri: editor.uri(name), range }), 'Ball');
    }
  });

  it('follow an unsaved edit into the files that import it, and go back when it is dropped', async () => {
    const editor = await openEditor({ 'main.hell': MAIN, 'set/a.hell': arcana('My Gift') });
    await editor.write('set/a.hell', arcana('Other'));
    await editor.expectCodes('main.hell', ['unknown-name']);
    await editor.close('set/a.hell');
    await editor.expectCodes('main.hell', []);
  });

  it('follow files and folders that are created, changed, renamed and deleted', async () => {
    const editor = await openEditor({ 'main.hell': MAIN });
    await editor.write('main.hell');
    await editor.expectCodes('main.hell', ['missing-file']);
    assert.equal(editor.registrations[0].method, 'workspace/didChangeWatchedFiles');

    writeFiles(editor.folder, { 'set/a.hell': arcana('My Gift') });
    await editor.changedOnDisk({ set: CREATED });
    await editor.expectCodes('main.hell', []);

    writeFiles(editor.folder, { 'set/a.hell': 'nonsense' });
    await editor.changedOnDisk({ 'set/a.hell': CHANGED });
    await editor.expectCodes('main.hell', ['unknown-name']);
    await editor.expectCodes('set/a.hell', ['unknown-keyword']);

    renameSync(editor.path('set'), editor.path('old'));
    await editor.changedOnDisk({ set: DELETED, old: CREATED });
    await editor.expectCodes('main.hell', ['missing-file']);
    await editor.expectCodes('set/a.hell', []);
    await editor.expectCodes('old/a.hell', ['unknown-keyword']);

    rmSync(editor.path('old/a.hell'));
    await editor.changedOnDisk({ 'old/a.hell': DELETED });
    await editor.expectCodes('old/a.hell', []);
  });

  it('ask to watch an import from outside the open folder', async () => {
    const outside = scratchFolder({ 'a.hell': arcana('My Gift') });
    const editor = await openEditor();
    await editor.ask('documentSymbol', 'main.hell', MAIN.replace('set', outside));
    await editor.expectCodes('main.hell', []);
    await editor.ask('documentSymbol', 'main.hell');
    assert.equal(editor.registrations.at(-1).registerOptions.watchers[0].globPattern.baseUri, editor.uri(outside));
  });

  it('show both sides of a clash', async () => {
    const editor = await openEditor({
      'main.hell': MAIN,
      'set/a.hell': arcana('My Gift'),
      'set/b.hell': arcana('My Gift'),
    });
    const [{ relatedInformation }] = await editor.diagnostics('main.hell');
    assert.deepEqual(
      relatedInformation.map(({ location }) => editor.nameOf(location.uri)),
      ['set/a.hell', 'set/b.hell'],
    );
  });

  it('work in a tab that has no file yet', async () => {
    const editor = await openEditor({ 'set/a.hell': arcana('My Gift') });
    await editor.write('untitled:Untitled-1', `${MAIN}setup "T" { turn 0 }`);
    await editor.expectCodes('untitled:Untitled-1', ['bad-number']);
  });

  it('come over standard input and output, and the server exits when told', async () => {
    const server = spawn(process.execPath, [packagePath('dist', 'antehell.cjs'), 'lsp', '--stdio']);
    try {
      const editor = new Editor(createProtocolConnection(server.stdout, server.stdin), scratchFolder(), (connection) =>
        connection.sendNotification('exit'),
      );
      await editor.start({ capabilities: {} });
      await editor.write('a.hell', 'setup "S" { turn 0 }');
      await editor.expectCodes('a.hell', ['bad-number']);
      const exited = once(server, 'exit');
      await editor.stop();
      assert.equal((await exited)[0], 0);
    } finally {
      server.kill();
    }
  });
});
