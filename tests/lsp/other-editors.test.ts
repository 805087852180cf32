import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { startBuiltServer } from './built-server.ts';
import { CURSOR, openEditor, stopEditors } from './editor.ts';
import { HAIL, PURSE } from './samples.ts';

describe('an editor that can do little', () => {
  afterEach(stopEditors);
  const open = (files) => openEditor(files, { capabilities: {} });

  it('gets plain text in a hover, with a name as it is written', async () => {
    const editor = await open();
    const { contents } = await editor.ask('hover', 'a.hell', HAIL.replace('"Hail"', `"*Ha${CURSOR}il* <b>"`));
    assert.equal(contents.kind, 'plaintext');
    assert.ok(contents.value.includes('*Hail* <b>'), contents.value);
    assert.doesNotMatch(contents.value, /\*\*|```|\\/);
  });

  it('gets an outline as a flat list', async () => {
    const symbols = await (await open()).ask('documentSymbol', 'a.hell', PURSE);
    assert.deepEqual(
      symbols.map(({ name, containerName, location }) => [name, containerName, location.range.start.line]),
      [
        ['A purse', undefined, 0],
        ['Red', 'A purse', 1],
        ['Blue', 'A purse', 2],
      ],
    );
  });

  it('gets "Try this card" as a code action, and only the kinds that it asks for', async () => {
    const editor = await open();
    const at = await editor.write('a.hell', HAIL.replace('destroy victim', `destroy vict${CURSOR}m`));
    const titles = async (only) => {
      const params = { ...at, range: { start: at.position, end: at.position }, context: { diagnostics: [], only } };
      return (await editor.connection.sendRequest('textDocument/codeAction', params)).map(({ title }) => title);
    };
    const fixes = await titles(['quickfix']);
    assert.equal(fixes[0], 'Change to victim');
    assert.deepEqual(await titles(undefined), [...fixes, 'Try this card']);
    assert.deepEqual(await titles(['source.organizeImports']), []);
  });

  it('has its imports watched by the server, even one that does not exist yet', async () => {
    const editor = await open({ 'cards/hail.hell': HAIL });
    await editor.write('a.hell', 'import "cards/hail"\nimport "later/more"\nsetup "S" { player Red { hand "Hail" } }');
    await editor.expectCodes('a.hell', ['missing-file']);
    mkdirSync(editor.path('later'));
    writeFileSync(editor.path('later/more.hell'), PURSE);
    await editor.expectCodes('a.hell', []);
    writeFileSync(editor.path('cards/hail.hell'), HAIL.replace('Hail', 'Sleet'));
    await editor.expectCodes('a.hell', ['unknown-name']);
  });

  it('is refused every request after shutdown', async () => {
    const editor = await startBuiltServer({}, {});
    await editor.write('a.hell', PURSE);
    await editor.connection.sendRequest('shutdown');
    await assert.rejects(editor.lenses('a.hell'), { code: -32600 });
  });
});
