import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { openEditor, stopEditors } from './editor.ts';

describe('the look of a file', () => {
  let editor;
  before(async () => (editor = await openEditor()));
  after(stopEditors);

  it('folds blocks, comments and imports, though a line does not parse', async () => {
    const text = '// one\n// two\nimport "a"\nimport "b"\nsetup "S" {\n  player Red {\n    ???\n  }\n  turn 3\n}\n';
    const folds = await editor.ask('foldingRange', 'a.hell', text);
    assert.deepEqual(
      folds.map(({ startLine, endLine, kind }) => [startLine, endLine, kind]),
      [
        [0, 1, 'comment'],
        [2, 3, 'imports'],
        [4, 8, undefined],
        [5, 6, undefined],
      ],
    );
  });

  it('is formatted with its comments kept, once', async () => {
    const format = (text) => editor.ask('formatting', 'a.hell', text, { options: { tabSize: 2, insertSpaces: true } });
    const edits = await format('setup "🔥"{ // warm\nturn   3\n}');
    const tidy = TextDocument.applyEdits(editor.document('a.hell'), edits);
    assert.match(tidy, /^setup "🔥" \{ +\/\/ warm\n {2}turn 3\n\}\n$/);
    assert.deepEqual([await format(tidy), await format('setup   "S" { ???')], [[], []]);
  });

  it('colours names by meaning, and a soft keyword only where it is one', async () => {
    const { data } = await editor.ask(
      'semanticTokens/full',
      'a.hell',
      '/* é🔥 */ define pay(cost: number) {\r\n  give cost souls to Baal.owner ???\r\n}',
    );
    const { tokenTypes, tokenModifiers } = editor.capabilities.semanticTokensProvider.legend;
    const found = [];
    for (let at = 0, line = 0, character = 0; at < data.length; at += 5) {
      [line, character] = [line + data[at], data[at + 1] + (data[at] === 0 ? character : 0)];
      const range = { start: { line, character }, end: { line, character: character + data[at + 2] } };
      const modifiers = tokenModifiers.filter((_, bit) => data[at + 4] & (1 << bit));
      found.push([editor.document('a.hell').getText(range), tokenTypes[data[at + 3]], ...modifiers].join(' '));
    }
    const wanted = [
      'define keyword',
      'pay function declaration',
      'cost parameter declaration',
      'give keyword',
      'cost parameter',
      'Baal struct defaultLibrary',
      'owner property',
    ];
    assert.deepEqual(
      found.filter((token) => wanted.includes(token)),
      wanted,
      found.join(', '),
    );
  });
});
