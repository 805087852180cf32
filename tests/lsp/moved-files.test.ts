import assert from 'node:assert/strict';
import { openEditor, stopEditors } from './editor.ts';

const FILES = {
  'main.hell': 'import "cards"\nimport "Tools"\n',
  'tools.hell': '',
  'cards/a.hell': 'import "b.hell"\nimport "../tools.hell"\n',
  'cards/b.hell': '',
};

describe('renaming in the editor', () => {
  afterEach(stopEditors);

  async function afterMoving(from, to) {
    const editor = await openEditor(FILES);
    const files = [{ oldUri: editor.uri(from), newUri: editor.uri(to) }];
    const edit = await editor.connection.sendRequest('workspace/willRenameFiles', { files });
    return edit && editor.applied(edit);
  }

  it('mends each import of a file', async () => {
    assert.deepEqual(await afterMoving('tools.hell', 'kit.hell'), {
      'main.hell': 'import "cards"\nimport "kit.hell"\n',
      'cards/a.hell': 'import "b.hell"\nimport "../kit.hell"\n',
    });
  });

  it('mends the imports into and out of a folder, and leaves those within it', async () => {
    assert.deepEqual(await afterMoving('cards', 'winter/deck'), {
      'main.hell': 'import "winter/deck"\nimport "Tools"\n',
      'cards/a.hell': 'import "b.hell"\nimport "../../tools.hell"\n',
    });
  });

  it('changes nothing where no import would break', async () => {
    assert.equal(await afterMoving('main.hell', 'all.hell'), null);
  });
});
