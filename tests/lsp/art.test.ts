import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { openEditor, stopEditors } from './editor.ts';

const card = (art) => `arcana "Hail" {\n  manual "Brr."\n  art "${art}"\n}\n`;

describe('a card’s picture', () => {
  afterEach(stopEditors);

  it('is a problem as it is typed, until the file is there, in any letter case', async () => {
    const editor = await openEditor({ 'art/other.png': '' });
    await editor.write('a.hell', card('Art\\\\Hail.PNG'));
    await editor.expectCodes('a.hell', ['bad-art']);
    writeFileSync(editor.path('art/hail.png'), '');
    await editor.changedOnDisk({ 'art/hail.png': 1 });
    await editor.expectCodes('a.hell', []);
  });

  for (const [from, to, mended] of [
    ['art/hail.png', 'art/ice.png', 'art/ice.png'],
    ['art', 'pictures', 'pictures/hail.png'],
    ['a.hell', 'cards/a.hell', '../art/hail.png'],
  ]) {
    it(`has its path mended when ${from} moves`, async () => {
      const editor = await openEditor({ 'a.hell': card('art/hail.png'), 'art/hail.png': '' });
      const files = [{ oldUri: editor.uri(from), newUri: editor.uri(to) }];
      const edit = await editor.connection.sendRequest('workspace/willRenameFiles', { files });
      assert.deepEqual(editor.applied(edit), { 'a.hell': card(mended) });
    });
  }
});
