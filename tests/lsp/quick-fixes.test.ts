import assert from 'node:assert/strict';
import { arcana } from '../compiler/support.ts';
import { openEditor, stopEditors } from './editor.ts';

describe('quick fixes', () => {
  let editor;
  beforeEach(async () => (editor = await openEditor({ 'set/gift.hell': arcana('My Gift'), 'empty.hell': '' })));
  afterEach(stopEditors);

  async function fixesFor(text) {
    const { textDocument } = await editor.write('a.hell', text);
    const diagnostics = await editor.diagnostics('a.hell');
    return editor.connection.sendRequest('textDocument/codeAction', {
      textDocument,
      range: diagnostics[0].range,
      context: { diagnostics },
    });
  }

  /** Applies a fix, and sees that it leaves the file clean. */
  async function fixed(text, title) {
    const fixes = await fixesFor(text);
    const fix = fixes.find((each) => each.title === title) ?? assert.fail(fixes.map((each) => each.title).join(', '));
    const result = editor.applied(fix.edit)['a.hell'];
    await editor.write('a.hell', result);
    assert.deepEqual(await editor.diagnostics('a.hell'), []);
    return result;
  }

  it('take "did you mean" for a name, a label, a keyword and a file', async () => {
    await fixed('setup "🔥" { player Red { daemons Molock } }', 'Change to Moloch');
    await fixed('setup "S" { player Red { controls "Suger Hill" } }', 'Change to "Sugar Hill"');
    await fixed('setup "S" { trun 3 }', 'Change to turn');
    await fixed('import "set/gfit.hell"', 'Change to "set/gift.hell"');
  });

  it('add the import, below a heading or the other imports', async () => {
    const [use, title] = ['setup "S" { player Red { hand "My Gift" } }', 'Add import "set/gift.hell"'];
    assert.equal(await fixed(`// Mine\n\n${use}`, title), `// Mine\n\nimport "set/gift.hell"\n\n${use}`);
    assert.equal(
      await fixed(`import "empty" // x\r\n${use}`, title),
      `import "empty" // x\r\nimport "set/gift.hell"\r\n${use}`,
    );
  });

  it('create the card, daemon or setup that is missing', async () => {
    assert.match(
      await fixed('// Mine\nsetup "S" { player Red { hand "$& Toll" } }', 'Create Arcana card "$& Toll"'),
      /^arcana "\$& Toll" \{[^]*\}\n\n\/\/ Mine\n/,
    );
    await fixed('setup "S" { deck hell "My Storm" }', 'Create Hell card "My Storm"');
    await fixed('setup "S" { player Red { daemons Mephistopheles } }', 'Create daemon Mephistopheles');
    await fixed('scenario "S" from "My Table" { }', 'Create setup "My Table"');
  });

  it('add replaces, and give a move to the right actor', async () => {
    await fixed('lieutenant Sulla {\n  bonus 1\n  capacity 1\n}', 'Add `replaces`');
    await fixed('scenario "S" {\n  player Red { daemons Baal }\n  action phase { Red: atone }\n}', 'Change to Baal');
  });
});
