import assert from 'node:assert/strict';
import { IDLE_CARDS } from '../support/idle-cards.ts';
import { eventually } from '../editor/harness/eventually.ts';
import { startBuiltServer } from './built-server.ts';
import { stopEditors } from './editor.ts';

describe('why a card did not fire, in the editor', () => {
  let editor;
  before(async () => (editor = await startBuiltServer({}, { initializationOptions: {} })));
  after(stopEditors);

  function at(name, part) {
    const document = editor.document(name);
    return { textDocument: { uri: document.uri }, position: document.positionAt(document.getText().indexOf(part)) };
  }
  const hover = async (name, part) =>
    (await editor.connection.sendRequest('textDocument/hover', at(name, part)))?.contents.value ?? '';
  const shows = (name, part, pattern) => eventually(async () => assert.match(await hover(name, part), pattern));

  it("is in the hover of the card's line, of its name, and of the scenario", async () => {
    await editor.write('a.hell', IDLE_CARDS);
    await shows('a.hell', 'on entered', /In “A quiet border”: `on entered` did not fire[^]*`x.owner.souls` was 3/);
    assert.doesNotMatch(await hover('a.hell', 'on entered'), /`on fled`/);
    assert.doesNotMatch(await hover('a.hell', 'protect legions'), /Why not/);
    await shows('a.hell', 'Toll', /line 3: `on entered`[^]*line 7: `on fled`/);
    await shows('a.hell', 'A quiet border', /Toll \(line 3\)[^]*Purge \(line 31\)[^]*protected by Sanctuary/);
  });

  it('follows an edit', async () => {
    await editor.write('a.hell', IDLE_CARDS.replace('>= 10', '>= 3'));
    await shows('a.hell', 'Toll', /`on fled`/);
    assert.doesNotMatch(await hover('a.hell', 'on entered'), /Why not/);
  });

  it("reaches a card from another open file's scenario, and keeps names as text", async () => {
    const [cards, scenario] = IDLE_CARDS.replaceAll('Sanctuary', '<b>[x](y)').split(/(?=scenario )/);
    await editor.write('a.hell', cards);
    await editor.write('b.hell', `import "a.hell"\n${scenario}`);
    await shows('a.hell', 'destroy enemy', /In “A quiet border”[^]*protected by \\<b\\>\\\[x\\\]/);
    await shows('b.hell', 'A quiet border', /Toll \(a\.hell:3\)/);
    await editor.close('b.hell');
  });

  it('is in the timeline, where the chance was missed', async () => {
    await editor.write('a.hell', IDLE_CARDS);
    const { textDocument, position } = at('a.hell', 'expect');
    const { view } = await editor.connection.sendRequest('antehell/board', { textDocument, target: position });
    const { rows } = view;
    const missed = rows.findIndex(({ text }) => text === 'Toll, line 3: `on entered` did not fire');
    assert.equal(rows[missed].kind, 'missed');
    assert.match(rows[missed].detail, /`x.owner.souls` was 3/);
    assert.match(rows[missed - 1].text, /Limbo\.B/);
    assert.match(rows.at(-1).detail, /`fled` never came/);
    assert.equal(rows[view.at].kind, 'passed');
  });
});
