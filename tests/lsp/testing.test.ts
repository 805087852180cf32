import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { renameSync, rmSync } from 'node:fs';
import { compileText } from '../support/compile-text.ts';
import {
  CARD_LINES,
  RUN_SCRIPT,
  SCRIPTS_CHANGED,
  STOP_VALIDATION,
  VALIDATE,
  VALIDATION_PROGRESS,
} from '../../server/lsp/protocol.ts';
import { runScript } from '../../server/app/run-script.ts';
import { startBuiltServer } from './built-server.ts';
import { openEditor, stopEditors } from './editor.ts';
import { HAIL, hailScenario, PURSE } from './samples.ts';

const WORKBENCH = { initializationOptions: { workbench: true, settings: { simulateInline: false } } };

describe('the server behind the Testing view', () => {
  let editor;
  before(async () => {
    const files = { 'hail.hell': HAIL, 'a.hell': `import "hail.hell"\n${hailScenario()}`, 'old/b.hell': PURSE };
    editor = await startBuiltServer(files, WORKBENCH);
  });
  after(stopEditors);

  const listed = async (name) =>
    (await editor.message(SCRIPTS_CHANGED, ({ uri }) => uri === editor.uri(name))).scripts.map((each) => each.name);
  const run = (file, name, coverage = false) =>
    editor.connection.sendRequest(RUN_SCRIPT, { uri: editor.uri(file), name, coverage });

  it('lists the scripts of closed files, and follows a folder that is renamed and deleted', async () => {
    assert.deepEqual(await listed('old/b.hell'), ['A purse']);
    renameSync(editor.path('old'), editor.path('new'));
    await editor.changedOnDisk({ old: 3, new: 1 });
    assert.deepEqual([await listed('old/b.hell'), await listed('new/b.hell')], [[], ['A purse']]);
    rmSync(editor.path('new'), { recursive: true });
    await editor.changedOnDisk({ new: 3 });
    assert.deepEqual(await listed('new/b.hell'), []);
  });

  it('lists a file again when a card that it imports is edited', async () => {
    await listed('a.hell');
    await editor.write('hail.hell', HAIL.replace('cost 3', 'cost 2'));
    assert.deepEqual(await listed('a.hell'), ['Hail falls']);
  });

  it('gives expected against actual', async () => {
    await editor.write('c.hell', PURSE.replace('== 7', '== 8'));
    const { verdict, failures } = await run('c.hell', 'A purse');
    assert.equal(verdict, 'failed');
    assert.match(failures[0].expected, /8/);
    assert.match(failures[0].actual, /7/);
    assert.match(editor.textAt(failures[0]), /Red\.souls == 8/);
  });

  it('gives the error that keeps a script from running', async () => {
    await editor.write('c.hell', PURSE.replace('souls 7', 'daemons Baall'));
    const { verdict, failures } = await run('c.hell', 'A purse');
    assert.deepEqual([verdict, failures.map((failure) => editor.textAt(failure))], ['not run', ['Baall']]);
    await assert.rejects(run('c.hell', 'Gone'), /no longer/);
  });

  it('finds each statement of a card that no scenario ran, even on a line where another did', async () => {
    const missedIn = async (text) => {
      await editor.write('hail.hell', text);
      const { covered } = await run('a.hell', 'Hail falls', true);
      const [{ uri, cards }] = await editor.connection.sendRequest(CARD_LINES);
      const ran = ({ start }) => covered.some((each) => isDeepStrictEqual(each, { uri, ...start }));
      return cards[0].statements.filter((each) => !ran(each)).map((range) => editor.textAt({ uri, range }));
    };
    assert.deepEqual(await missedIn(HAIL), ['give 1 favour to you']);
    assert.deepEqual(await missedIn(HAIL.replace(/\{\s+(give 1 favour to you)\s+\}/, '{ $1 }')), [
      'give 1 favour to you }',
    ]);
  });
});

describe('lenses', () => {
  let editor;
  before(async () => (editor = await startBuiltServer({}, WORKBENCH)));
  after(stopEditors);

  const ALL_KINDS = `expansion "E" { }\n${HAIL}${PURSE}`;
  const titlesIn = async (each) => (await each.lenses('a.hell')).map(({ title }) => title).sort();

  it('offer another editor only the commands that the server carries out', async () => {
    const other = await openEditor();
    await Promise.all([editor.write('a.hell', ALL_KINDS), other.write('a.hell', ALL_KINDS)]);
    assert.deepEqual(await titlesIn(other), ['Try this card']);
    assert.deepEqual(await titlesIn(editor), [
      'Board',
      'Compare',
      'Compare versions',
      'Play by hand',
      'Price',
      'Print',
      'Publish',
      'Show card',
      'Try this card',
      'Validate card',
      'Validate expansion',
    ]);
  });

  it('write a passing scenario for a card, under a new name each time', async () => {
    let text = HAIL.trimEnd().concat(' // the end').replaceAll('\n', '\r\n');
    for (let times = 0; times < 2; times++) {
      await editor.write('a.hell', text);
      await editor.click('a.hell', 'Try this card');
      text = editor.applied((await editor.message('workspace/applyEdit')).edit)['a.hell'];
      // Any sooner would be a double click.
      await sleep(500);
    }
    assert.match(text, /\} \/\/ the end\r\n\r\nscenario/);
    assert.doesNotMatch(text, /[^\r]\n/);
    const { diagnostics, scripts, source } = compileText(text);
    assert.deepEqual(diagnostics, []);
    assert.deepEqual(
      scripts.map((script) => [script.name, runScript(script, { source }).verdict]),
      [
        ['Try Hail (2)', 'passed'],
        ['Try Hail', 'passed'],
      ],
    );
  });

  it('say why a card with an error cannot be tried', async () => {
    await editor.write('a.hell', HAIL.replace('destroy victim', 'destroy nobody'));
    await editor.click('a.hell', 'Try this card');
    assert.match((await editor.message('window/showMessageRequest')).message, /has an error/);
  });

  it('validate with progress, answer meanwhile, and give the results so far when stopped', async () => {
    await editor.write('a.hell', `expansion "Stopped early" { }\n${HAIL}`);
    const page = editor.connection.sendRequest(VALIDATE, { uri: editor.uri('a.hell') });
    await editor.message(VALIDATION_PROGRESS, ({ stage }) => stage === 'trying each card');
    await editor.write('a.hell', 'setup "S" { turn 0 }');
    await editor.expectCodes('a.hell', ['bad-number']);
    await editor.connection.sendNotification(STOP_VALIDATION);
    assert.match((await page).html, /Stopped early[^]*interrupted/i);
  });

  it('validate unsaved text, and give a page', async () => {
    await editor.write('a.hell', `expansion "<b>Unsaved</b>" { }\n${HAIL.replace('destroy victim', 'destroy nobody')}`);
    const { html } = await editor.connection.sendRequest(VALIDATE, { uri: editor.uri('a.hell') });
    assert.match(html, /&lt;b&gt;Unsaved/);
    assert.match(html, /nobody/);
  });
});
