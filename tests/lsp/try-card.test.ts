import assert from 'node:assert/strict';
import { runScript } from '../../server/app/run-script.ts';
import { eventually } from '../editor/harness/eventually.ts';
import { compileText } from '../support/compile-text.ts';
import { startBuiltServer } from './built-server.ts';
import { CAPABILITIES, stopEditors } from './editor.ts';
import { HAIL } from './samples.ts';

const card = (effect) => `arcana "Odd" {\n  effect { ${effect} }\n}\n`;
const SLOW = card('repeat 10000 { repeat 10000 { repeat 10000 { if d6 > 6 { give 1 soul to you } } } }');

describe('"Try this card"', () => {
  let editor;
  before(async () => {
    const window = { workDoneProgress: true, showDocument: { support: true } };
    const initializationOptions = { workbench: true, settings: { simulateInline: false } };
    editor = await startBuiltServer({}, { capabilities: { ...CAPABILITIES, window }, initializationOptions });
  });
  beforeEach(() => (editor.received.length = 0));
  after(stopEditors);

  const count = (method) => editor.received.filter((each) => each.method === method).length;

  for (const [fault, effect, title, code] of [
    ['divides by zero', 'give 6 / (turn - turn) souls to you', /Odd divides by zero/, 'division-by-zero'],
    [
      'loops',
      'until end of turn { on destroyed x: legion { create 1 legion for you at Antehell\ndestroy legions at Antehell } }\ncreate 1 legion for you at Antehell\ndestroy legions at Antehell',
      /Odd never stops/,
      'endless-loop',
    ],
  ]) {
    it(`gives the fault and its scenario for a card that ${fault}`, async () => {
      await editor.write(`${fault}.hell`, card(effect));
      await editor.click(`${fault}.hell`, 'Try this card');
      assert.match((await editor.message('window/showMessageRequest')).message, title);
      const { scripts, source } = compileText(
        editor.applied((await editor.message('workspace/applyEdit')).edit)[`${fault}.hell`],
      );
      assert.deepEqual(
        runScript(scripts[0], { source }).failures.map((failure) => failure.code),
        [code],
      );
    });
  }

  it('leaves hundreds of dice out of a fault’s scenario, where it fails without them', async () => {
    await editor.write(
      'dice.hell',
      card('repeat 200 { if d6 > 6 { draw 1 card } }\ngive 6 / (turn - turn) souls to you'),
    );
    await editor.click('dice.hell', 'Try this card');
    const text = editor.applied((await editor.message('workspace/applyEdit')).edit)['dice.hell'];
    assert.match(text, /scenario "Odd divides by zero"[^]*cast "Odd"\n {2}\}/);
  });

  it('writes one scenario for a double click', async () => {
    await editor.write('twice.hell', HAIL);
    await Promise.all([
      editor.click('twice.hell', 'Try this card'),
      editor.click('twice.hell', 'Try this card').catch(() => null),
    ]);
    assert.equal(count('workspace/applyEdit'), 1);
  });

  it('shows its progress, holds up no other card, and stops on request', async () => {
    await editor.write('slow.hell', SLOW);
    const slow = editor.click('slow.hell', 'Try this card');
    await editor.message('window/workDoneProgress/create');
    await editor.write('quick.hell', HAIL);
    await editor.click('quick.hell', 'Try this card');
    await eventually(() => editor.click('slow.hell', 'Stop'));
    await slow;
    assert.equal(count('workspace/applyEdit'), 1);
  });

  it('follows its card through an edit, and then leaves the cursor alone', async () => {
    await editor.write('edited.hell', HAIL);
    const [lens] = await editor.lenses('edited.hell');
    const tried = editor.connection.sendRequest('workspace/executeCommand', lens);
    await editor.write('edited.hell', `// Typed meanwhile.\n${HAIL}`);
    await tried;
    const text = editor.applied((await editor.message('workspace/applyEdit')).edit)['edited.hell'];
    assert.ok(text.startsWith(`// Typed meanwhile.\n${HAIL}\nscenario "Try Hail"`), text);
    assert.equal(count('window/showDocument'), 0);
  });
});
