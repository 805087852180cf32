import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../server/app/package-root.ts';
import { eventually } from '../editor/harness/eventually.ts';
import { startBuiltServer } from './built-server.ts';
import { CAPABILITIES, CURSOR, stopEditors } from './editor.ts';
import { COOKED, HAIL, hailScenario, LONG, PURSE } from './samples.ts';

const ALL_DIE = 'show odds(count(legions of Blue) == 0)';
const has = (lines, pattern) => assert.match(lines.join('\n'), pattern);

describe('inline simulation', () => {
  let editor;
  before(async () => (editor = await startBuiltServer({ 'hail.hell': HAIL }, { initializationOptions: {} })));
  afterEach(() => editor.close('a.hell'));
  after(stopEditors);

  const titles = async (name) => (await editor.lenses(name)).map(({ title }) => title);

  async function applyFix(title) {
    const [{ range }] = await editor.diagnostics('a.hell', (found) => found.length > 0);
    const params = { textDocument: { uri: editor.uri('a.hell') }, range, context: { diagnostics: [] } };
    const actions = await editor.connection.sendRequest('textDocument/codeAction', params);
    const action = actions.find((each) => each.title.startsWith(title));
    assert.ok(action, JSON.stringify(actions));
    return editor.applied(action.edit)['a.hell'];
  }

  it('tells what a move did, ticks an expect, and gives odds, in unsaved text', async () => {
    await editor.write('a.hell', HAIL + hailScenario('expect Red.souls == 4', ALL_DIE));
    const results = await editor.results('a.hell');
    has(results, /action phase \{ ⇒ 3 outcomes$/m);
    has(results, /on Limbo\.C ⇒ .*Red 7 → 4 souls/);
    has(results, /expect Red\.souls == 4 ⇒ ✓/);
    has(results, /== 0\) ⇒ 11\.1%/);
    has(await titles('a.hell'), /^✓ passed/m);
  });

  it('gives the fraction on hover, over the result and over its keyword', async () => {
    const at = await editor.write('a.hell', HAIL + hailScenario(CURSOR + ALL_DIE));
    const range = { start: at.position, end: { ...at.position, character: 99 } };
    const hints = await editor.connection.sendRequest('textDocument/inlayHint', { ...at, range });
    assert.equal(hints.length, 1);
    assert.match(hints[0].tooltip.value, /1\/9/);
    assert.match((await editor.connection.sendRequest('textDocument/hover', at)).contents.value, /1\/9/);
  });

  it('follows an edit, and shows a failure as a diagnostic until it is mended', async () => {
    await editor.write('a.hell', PURSE.replace('souls 7', 'souls 9'));
    await editor.expectCodes('a.hell', ['failed-expect']);
    has(await editor.results('a.hell'), /⇒ 109\n.*⇒ ✗.*9/);
    has(await titles('a.hell'), /^✗/);
    await editor.write('a.hell', PURSE);
    has(await editor.results('a.hell'), /⇒ 107\n.*⇒ ✓/);
    await editor.expectCodes('a.hell', []);
  });

  it('warns of secret bids in a puzzle that passes, and says so in its verdict', async () => {
    const players = 'player Red { souls 1 }\nplayer Blue { souls 1 }';
    const course = 'solver Red\nstart hell phase\nstop after hell phase\ngoal Red.favours > 0';
    const card =
      'hell "Auction" { event {\nchoose bid from 0 to 1 by each p in players secretly\ngive sum(bid) favours to players\n} }';
    await editor.write('a.hell', `${card}\npuzzle "Sold" {\n${players}\ndeck hell "Auction"\n${course}\n}`);
    await editor.diagnostics('a.hell', (found) => found.some(({ code }) => code === 'taken-as-open'));
    has(await titles('a.hell'), /^✓ passed .* a secret choice was taken as open/m);
  });

  it('keeps a failure through an edit that changes nothing', async () => {
    for (let times = 0; times < 2; times++) {
      await editor.write('a.hell', PURSE.replace('souls 7', 'souls 9'));
      await editor.expectCodes('a.hell', ['failed-expect']);
    }
  });

  it('follows an imported card, on disk and unsaved', async () => {
    await editor.write('a.hell', `import "hail.hell"\n${hailScenario(ALL_DIE)}`);
    has(await editor.results('a.hell'), /⇒ 11\.1%/);
    writeFileSync(editor.path('hail.hell'), HAIL.replace('>= 5', '>= 4'));
    await editor.changedOnDisk({ 'hail.hell': 2 });
    has(await editor.results('a.hell'), /⇒ 25(\.0)?%/);
    await editor.write('hail.hell', HAIL.replace('>= 5', '>= 6'));
    has(await editor.results('a.hell'), /⇒ 2\.8%/);
    await editor.close('hail.hell');
    has(await editor.results('a.hell'), /⇒ 25(\.0)?%/);
  });

  it("shows a fault in another file's card on the scenario that met it", async () => {
    await editor.write('broken.hell', HAIL.replace('if d6 >= 5', 'if 1 / you.favours >= 5'));
    await editor.write('a.hell', `import "broken.hell"\n${hailScenario()}`);
    const [failure] = await editor.diagnostics('a.hell', (found) => found.length > 0);
    const places = [
      { uri: editor.uri('a.hell'), ...failure },
      ...failure.relatedInformation.map((each) => each.location),
    ];
    has(
      places.map((place) => editor.textAt(place)),
      /1 \/ you\.favours/,
    );
    assert.match(editor.textAt(places[0]), /Hail/);
    await editor.close('broken.hell');
  });

  it('stops a looping card, and points at it', async () => {
    const loop = 'on destroyed x: legion {\ncreate 1 legion for you at Antehell\ndestroy legions at Antehell\n}';
    const card = HAIL.replace('effect {', `effect {\nuntil end of turn {\n${loop}\n}`);
    await editor.write('a.hell', card + hailScenario() + PURSE);
    const [{ code, range }] = await editor.diagnostics('a.hell', (found) => found.length > 0);
    assert.equal(code, 'endless-loop');
    assert.ok(loop.includes(editor.textAt({ uri: editor.uri('a.hell'), range })));
    has(await titles('a.hell'), /^✗ failed.*\n✓ passed/);
  });

  it('runs the sound scenarios of a file that has an error', async () => {
    await editor.write('a.hell', `scenario "Half typed" {\n  player Red { souls }\n}\n${PURSE}`);
    has(await titles('a.hell'), /^– not run.*\n✓ passed/);
  });

  it('puts results at the ends of lines with CRLF, accents and emoji', async () => {
    await editor.write('a.hell', PURSE.replaceAll('Red', '"Żar 🔥"').replaceAll('\n', '\r\n'));
    assert.equal((await editor.results('a.hell'))[0], 'show "Żar 🔥".souls + 100 ⇒ 107');
  });

  it('accepts the actual value', async () => {
    await editor.write('a.hell', PURSE.replace('== 7', '== 8'));
    assert.equal(await applyFix('Accept the actual value'), PURSE);
  });

  it('inserts the failing dice, after which the expect always fails', async () => {
    await editor.write(
      'a.hell',
      (HAIL + hailScenario('expect count(legions of Blue) > 0', ALL_DIE)).replaceAll('\n', '\r\n'),
    );
    const fixed = await applyFix('Insert the failing dice');
    assert.match(fixed, /dice [56], [56]\r\n/);
    assert.doesNotMatch(fixed, /[^\r]\n/);
    await editor.write('a.hell', fixed);
    has(await editor.results('a.hell'), /== 0\) ⇒ 100%/);
  });

  it('samples past the budget that the setting gives, and says so', async () => {
    await editor.write('a.hell', HAIL + hailScenario(ALL_DIE));
    await editor.configure({ budget: 1, samples: 50 });
    has(await titles('a.hell'), /sampled: 50 runs/);
    await editor.configure({ budget: 'plenty' });
    has(await titles('a.hell'), /exact/);
  });

  it("gives a puzzle's verdict and its cook, and then advice to its author", async () => {
    await editor.write('a.hell', COOKED);
    const [{ message }] = await editor.diagnostics('a.hell', (found) => found.length > 0);
    assert.match(message, /march 1 legion Lustful\.E -> Gluttonous\.E/);
    has(await editor.results('a.hell'), /goal winner == Red ⇒ .*100%/);
    const hover = () => editor.ask('hover', 'a.hell', COOKED.replace('goal', `${CURSOR}goal`));
    await eventually(async () => assert.match((await hover()).contents.value, /strategy[^]*petition Gluttonous\.E/));
  });

  it('can be turned off', async () => {
    await editor.write('a.hell', PURSE.replace('== 7', '== 8'));
    await editor.expectCodes('a.hell', ['failed-expect']);
    await editor.configure({ simulateInline: false });
    await editor.expectCodes('a.hell', []);
    assert.deepEqual(await editor.results('a.hell'), []);
    await editor.configure({});
  });
});

describe('a long search', () => {
  let editor;
  before(async () => {
    const refresh = { refreshSupport: true };
    const workspace = { ...CAPABILITIES.workspace, inlayHint: refresh, codeLens: refresh };
    const capabilities = { workspace, window: { workDoneProgress: true } };
    editor = await startBuiltServer({}, { capabilities, initializationOptions: { settings: { samples: 1e8 } } });
  });
  after(stopEditors);

  const lensesSay = (pattern) =>
    eventually(
      async () =>
        has(
          (await editor.lenses('a.hell')).map(({ title }) => title),
          pattern,
        ),
      90,
    );

  it('holds up no other result, shows progress, and stops and starts on request', async () => {
    await editor.write('a.hell', LONG + PURSE);
    await lensesSay(/^Stop\n.*100,000,000\n✓ passed/);
    await editor.message('workspace/inlayHint/refresh');
    await editor.click('a.hell', 'Stop');
    await lensesSay(/^stopped\nRun again/);

    editor.received.length = 0;
    await editor.click('a.hell', 'Run again');
    const { token } = await editor.message('window/workDoneProgress/create');
    await eventually(async () => {
      await editor.connection.sendNotification('window/workDoneProgress/cancel', { token });
      assert.equal((await editor.lenses('a.hell'))[0].title, 'stopped');
    });
  });

  it('stays stopped through edits to other lines and other files', async () => {
    await editor.write('a.hell', `// Edited.\n${LONG}${PURSE}`);
    await editor.write('new.hell', HAIL);
    await lensesSay(/^stopped\nRun again\n✓ passed/);
    await editor.click('a.hell', 'Run again');
  });

  it('keeps the plan that it had found for a puzzle, once it is stopped', async () => {
    await editor.write(
      'a.hell',
      readFileSync(packagePath('tests', 'acceptance', 'endings', 'ending-102.hell'), 'utf8'),
    );
    await lensesSay(/so far a plan reaches .* against the strongest/);
    await editor.click('a.hell', 'Stop');
    await lensesSay(/stopped\nRun again/);
    has(await editor.results('a.hell'), /so far a plan reaches/);
  });

  it('is cancelled by the next edit', async () => {
    await editor.write('a.hell', LONG);
    await lensesSay(/^Stop\n.*100,000,000/);
    await editor.write('a.hell', LONG.replace('play', 'seed 1\n  play').replace(/odds\((.*)\)/, '$1'));
    await lensesSay(/^✓ passed/);
    await editor.write('a.hell', LONG.replace('10 turns', '9 turns'));
    await lensesSay(/^Stop\n.*100,000,000/);
  });
});
