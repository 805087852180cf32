import assert from 'node:assert/strict';
import { arcana } from '../compiler/support.ts';
import { openEditor, stopEditors } from './editor.ts';

const FILES = {
  'cards.hell': `// 🔥\r\n${arcana('My Gift')}setup "Table" { player Röd { hand "my gift" } }\r\n`,
  'test.hell':
    'import "cards"\nscenario "T" from "Table" {\n  player Röd { hand “MY GIFT” }\n  expect Röd.souls == \n}\n',
  'apart.hell': `${arcana('My Gift')}setup "Other" { player Röd { hand "My Gift" } }\n`,
};
const marked = (name, word) => FILES[name].replace(word, `${word[0]}‸${word.slice(1)}`);

describe('names across files', () => {
  let editor;
  beforeEach(async () => (editor = await openEditor(FILES)));
  afterEach(stopEditors);

  const places = (locations) => locations.map((each) => `${editor.nameOf(each.uri)} ${editor.textAt(each)}`).sort();

  describe('go to definition', () => {
    it('leads into a closed file, from one that does not parse', async () => {
      assert.deepEqual(places(await editor.ask('definition', 'test.hell', marked('test.hell', 'MY GIFT'))), [
        'cards.hell "My Gift"',
      ]);
      assert.deepEqual(places(await editor.ask('definition', 'test.hell', marked('test.hell', 'Röd.souls'))), [
        'cards.hell Röd',
      ]);
    });

    it('leads into the base set', async () => {
      const [daemon] = await editor.ask('definition', 'a.hell', 'setup "S" { track B‸aal }');
      const [section] = await editor.ask('definition', 'a.hell', 'scenario "S" { show "Sugar‸ Hill".income }');
      assert.deepEqual(
        [daemon.uri.endsWith('scenarios/base/daemons.hell'), editor.textAt(daemon), editor.textAt(section)],
        [true, 'Baal', 'Gluttonous.B'],
      );
    });

    it('leads to a local, a counter and an imported file', async () => {
      const [local] = await editor.ask('definition', 'a.hell', 'define pay(foe: player) {\n  give 1 soul to f‸oe\n}');
      assert.deepEqual(local.range.start, { line: 0, character: 11 });
      const jar = 'arcana "Jar" {\n  counter my_marks\n  effect { give 1 my_m‸ark to you }\n}';
      assert.deepEqual(places(await editor.ask('definition', 'a.hell', jar)), ['a.hell my_marks']);
      assert.equal(editor.nameOf((await editor.ask('definition', 'a.hell', 'import "ca‸rds"'))[0].uri), 'cards.hell');
    });
  });

  describe('references', () => {
    it('are found in closed files, and leave out another card of that name', async () => {
      const find = async (includeDeclaration) =>
        places(
          await editor.ask('references', 'cards.hell', marked('cards.hell', 'My Gift'), {
            context: { includeDeclaration },
          }),
        );
      assert.deepEqual(await find(false), ['cards.hell "my gift"', 'test.hell “MY GIFT”']);
      assert.equal((await find(true)).length, 3);
    });

    it('are highlighted within a file', async () => {
      assert.equal((await editor.ask('documentHighlight', 'test.hell', marked('test.hell', 'Röd'))).length, 2);
    });
  });

  describe('rename', () => {
    const renamed = async (name, text, newName) => editor.applied(await editor.ask('rename', name, text, { newName }));

    it('changes a card in every file that sees it', async () => {
      const texts = await renamed('test.hell', marked('test.hell', 'MY GIFT'), 'A "Toll"');
      const expected = (name) => FILES[name].replace(/["“]my gift["”]/gi, '"A \\"Toll\\""');
      assert.deepEqual(texts, { 'cards.hell': expected('cards.hell'), 'test.hell': expected('test.hell') });
    });

    it('changes a player in the scenarios that start from the setup, and quotes a name that needs it', async () => {
      const texts = await renamed('cards.hell', marked('cards.hell', 'Röd'), 'Dark Red');
      assert.deepEqual(Object.keys(texts).sort(), ['cards.hell', 'test.hell']);
      assert.equal(texts['test.hell'], FILES['test.hell'].replaceAll('Röd', '"Dark Red"'));
    });

    it('changes one local, and not its namesake', async () => {
      const loop = (name) => `  for ${name} in players { give 1 soul to ${name} }\n`;
      const texts = await renamed('a.hell', `define pay {\n${loop('p').replace(' p ', ' p‸ ')}${loop('p')}}`, 'payee');
      assert.equal(texts['a.hell'], `define pay {\n${loop('payee')}${loop('p')}}`);
    });

    it('changes a name in a wording, where it takes no quotes', async () => {
      const fine = (name, gap = name) =>
        `define fine(${name}: player) {\n  text "{${gap}'s} loss."\n  crown ${name}\n}`;
      const text = fine('p').replace('(p', '(p‸');
      assert.equal((await renamed('a.hell', text, 'payer'))['a.hell'], fine('payer'));
      assert.equal((await renamed('a.hell', text, 'target'))['a.hell'], fine('"target"', 'target'));
      await assert.rejects(renamed('a.hell', text, 'the payer'), /one word/);
    });

    it('offers the name without its quotes', async () => {
      assert.equal(
        (await editor.ask('prepareRename', 'cards.hell', marked('cards.hell', 'My Gift'))).placeholder,
        'My Gift',
      );
    });

    it('refuses the base set, a word of the language, and a name that is taken', async () => {
      await assert.rejects(editor.ask('prepareRename', 'a.hell', 'setup "S" { track B‸aal }'), /base set/);
      await assert.rejects(editor.ask('prepareRename', 'a.hell', 'scenario "S" { show tu‸rn }'), /Only a name/);
      await assert.rejects(renamed('a.hell', arcana('O‸ne') + arcana('Two'), 'two'), /already an Arcana card/);
      await assert.rejects(
        renamed('a.hell', 'define pay(a‸: player, b: number) { give b souls to a }', 'b'),
        /something else/,
      );
      await assert.rejects(
        renamed('a.hell', 'hell "H" { event permanent hell { action "U‸p" { } } }', 'Down'),
        /Replace/,
      );
      await assert.rejects(renamed('a.hell', arcana('O‸ne'), ' '), /empty/);
    });
  });

  it('outlines a file that does not parse', async () => {
    const tree = (symbols) => symbols.map(({ name, children }) => [name, ...tree(children)]);
    const text = 'arcana {\n}\nscenario "S" {\n  player Red { }\n  action phase { ??? }\n';
    assert.deepEqual(tree(await editor.ask('documentSymbol', 'a.hell', text)), [
      ['(unnamed)'],
      ['S', ['Red'], ['action phase']],
    ]);
  });

  it('finds declarations in closed files and in the base set', async () => {
    const find = async (query) => editor.connection.sendRequest('workspace/symbol', { query });
    assert.deepEqual(places((await find('my gift')).slice(0, 2).map(({ location }) => location)), [
      'apart.hell "My Gift"',
      'cards.hell "My Gift"',
    ]);
    assert.equal((await find('sugar'))[0].name, 'Gluttonous.B Sugar Hill');
  });
});
