import assert from 'node:assert/strict';
import { startBuiltServer } from './built-server.ts';
import { CURSOR, stopEditors } from './editor.ts';
import { assertPasses, open } from './panels/panel-editor.ts';

const MARCHES = `scenario "Marches" {
  vary who in [Baal, Moloch]
  vary many from 1 to 3
  player Red {
    souls many
    daemons who
    place many legions at Limbo.A
  }
  action phase { who: march many legions Limbo.A -> Limbo.B }
  show count(legions at Limbo.B) + many
}
`;
const cursorAt = (part) => MARCHES.replace(part, CURSOR + part);

describe('a scenario that varies, in the editor', () => {
  let editor;
  before(async () => (editor = await startBuiltServer({}, { initializationOptions: { workbench: true } })));
  after(stopEditors);

  const hover = async (text) => (await editor.ask('hover', 'a.hell', text)).contents.value;

  it('has a sparkline beside a `show`, and a chart and a table in its hover', async () => {
    await editor.write('a.hell', MARCHES);
    assert.match((await editor.results('a.hell')).join('\n'), /many ⇒ 2 to 6 · who = Baal ▃▆█ · who = Moloch ▃▆█/);
    const at = { textDocument: { uri: editor.uri('a.hell') }, position: { line: 9, character: 3 } };
    const { contents } = await editor.connection.sendRequest('textDocument/hover', at);
    assert.match(contents.value, /!\[Chart\]\(data:image\/svg\+xml;base64,[^]*\| Moloch \| 2 \| 4 \| 6 \|/);
  });

  it('knows the names in hover, rename and formatting', async () => {
    assert.match(await hover(cursorAt('many legions at')), /many: number/);
    assert.match(await hover(cursorAt('who:')), /who: daemon/);
    assert.match(await hover(cursorAt('Moloch')), /\*\*Moloch\*\*/);
    for (const [part, name] of [
      ['many legions at', 'many'],
      ['who:', 'who'],
    ]) {
      const edit = await editor.ask('rename', 'a.hell', cursorAt(part), { newName: 'x' });
      assert.equal(editor.applied(edit)['a.hell'], MARCHES.replaceAll(name, 'x'));
    }
    const cramped = MARCHES.replace('in [Baal, ', 'in[ Baal ,').replace('souls many', 'souls   many');
    const edits = await editor.ask('formatting', 'a.hell', CURSOR + cramped, { options: {} });
    assert.equal(editor.applied({ changes: { [editor.uri('a.hell')]: edits } })['a.hell'], MARCHES);
  });

  it('completes the names, and the values of a list', async () => {
    for (const [lead, word] of [
      ['souls ', 'many'],
      ['place ', 'many'],
      ['daemons ', 'who'],
      ['phase { ', 'who'],
      ['march ', 'many'],
      ['+ ', 'many'],
      ['Baal, ', 'Moloch'],
    ]) {
      const items = await editor.ask('completion', 'a.hell', MARCHES.replace(lead + word, lead + CURSOR));
      assert.ok(
        items.some(({ label }) => label === word),
        lead,
      );
    }
  });

  it('shows a named case on the board, keeps it as the cursor moves, and plays it by hand', async () => {
    const file = await open(MARCHES);
    const shown = ({ subject, view }) => [subject.case, view.position.players[0].souls];
    const first = await file.ask('board', { target: file.at('player') });
    assert.deepEqual([...shown(first), first.subject.cases.length], ['who = Baal, many = 1', 1, 6]);
    const target = { ...first.subject, case: 'who = Moloch, many = 3' };
    assert.deepEqual(shown(await file.ask('board', { target })), [target.case, 3]);
    assert.deepEqual(shown(await file.ask('board', { target: file.at('show'), last: target })), [target.case, 3]);
    const game = { target, options: { bots: [], rollsDice: false, seed: 1 }, answers: [] };
    assert.deepEqual(shown(await file.ask('play', game)), [target.case, 3]);
    const { newText } = await file.ask('playAsScenario', game);
    assert.match(newText, /souls 3\n +daemons Moloch\n +place 3 legions/);
    assertPasses(MARCHES + newText, `Marches (${target.case}), played by hand`);
  });
});
