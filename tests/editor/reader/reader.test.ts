import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { launchChromium } from '../../../tools/chromium.ts';
import { MARKUP } from '../../lsp/panels/samples.ts';
import { runBuilt } from '../../support/run-built.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { eventually } from '../harness/eventually.ts';
import { CARDS, FILES } from './samples.ts';
import { PHONE, Visit } from './visit.ts';

/** The page draws its seeds from this, so that each run plays the same games. */
const STEADY_SEEDS = 'let calls = 0; Math.random = () => (++calls * 0.37) % 1;';

describe('a published page, from a disk and with no network', () => {
  let browser, folder, visit;
  const at = (name) => path.join(folder, name);
  const publish = (...args) => assert.equal(runBuilt(folder, 'publish', ...args).status, 0);
  const open = async (options, script = STEADY_SEEDS) =>
    (visit = await Visit.open(browser, at('both.html'), options, script));
  const says = (words) => visit.page.locator('.prompt', { hasText: words }).waitFor();
  const story = () => visit.page.locator('.story').textContent();

  async function save(button) {
    const [download] = await Promise.all([visit.page.waitForEvent('download'), visit.button(button).click()]);
    assert.match(download.suggestedFilename(), /^both-played-.*\.hell$/);
    await download.saveAs(at('played.hell'));
    const { status, stdout, stderr } = runBuilt(folder, 'test', 'played.hell');
    assert.equal(status, 0, stdout + stderr);
    return readFileSync(at('played.hell'), 'utf8');
  }

  async function deal(...sitters) {
    await visit.follow('Playtest');
    for (const [name, sitter] of sitters) await visit.page.getByLabel(name).selectOption(sitter);
    await visit.button('Deal').click();
  }

  before(async () => {
    [browser, folder] = [await launchChromium(), scratchFolder(FILES)];
    publish('both.hell');
  });
  afterEach(() => visit.close());
  after(() => browser.close());

  it('shows the set’s cards as text too, and finds them', async () => {
    const { page } = await open();
    const names = () => page.locator('.cards h3').allTextContents();
    await page.locator('.print svg').first().waitFor();
    assert.ok(statSync(at('both.html')).size < 2e6);
    assert.equal(await page.title(), 'Deep </title> Frost');
    assert.deepEqual(await names(), ['Dégel × 8', MARKUP, 'Lean Times']);
    for (const words of ['by The <b>Frost</b> Committee', 'Gain 3 souls.', 'Variant rules', 'This page is unofficial'])
      await page.locator('main :is(p, h2, h3)', { hasText: words }).first().waitFor();
    await page.getByLabel('Search the cards').fill('degel');
    await eventually(async () => assert.deepEqual(await names(), ['Dégel × 8']));
    await page.getByLabel('Search the cards').fill('');
    await page.getByLabel('Cost', { exact: true }).selectOption('1');
    await eventually(async () => assert.deepEqual(await names(), [MARKUP]));
    await visit.follow('About');
    await page.getByText('Licences').click();
    await page.locator('main pre', { hasText: 'SIL Open Font License' }).waitFor();
  });

  it('has a puzzle solved by keyboard alone, against the best defence, and remembers that', async () => {
    const { page } = await open();
    const use = async (name) => {
      for (let tabs = 0; (await page.evaluate(() => document.activeElement.textContent)) !== name; tabs++) {
        assert.ok(tabs < 80, `Tab does not reach ${name}.`);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    };
    await page.locator('.cards').waitFor();
    await use('Puzzles');
    await page.locator('.puzzles').waitFor();
    await use('The last word');
    await says('What does Baal');
    await use('Hints');
    await use('Hint 1');
    assert.ok(await page.getByText('Strike back.').isHidden());
    await use('Cast "Smite" on legion of Blue at Limbo.A');
    await says('Does Red counter');
    await use('Counter with "No"');
    await says('Your plan was the best there is.');
    await page.reload();
    await says('Goal reached');
    await visit.follow('Puzzles');
    await page.getByText('1 of 2 solved').waitFor();
  });

  it('tells a lucky line from the best, and a failed one, and shows the solution', async () => {
    const { page } = await open();
    await visit.follow('Puzzles');
    await visit.follow('Every legion has its price');
    await visit.button('Pass for good').click();
    await says('This line cannot win; there is a certain one.');
    await eventually(async () => {
      await visit.press(visit.button('Try again'));
      await visit.button(/^Convert/).click();
      await visit.button('More').click();
      await visit.button('More').click();
      await visit.press(visit.button('Convert legion of Blue at Greedy.E bribing 2'));
      await visit.button('Petition Greedy.E').click({ timeout: 2000 });
    });
    await says('You won, but this line wins 69.4%; there is a certain one.');
    await visit.button('Notes').click();
    assert.match(await save('Save game'), /bribing 2/);
    await visit.follow('Puzzles');
    await page.getByText('0 of 2 solved').waitFor();
    await visit.follow('The last word');
    await visit.follow('Solution');
    await page.getByLabel('Solution').getByText('counter with "No"').waitFor();
    await visit.button('To the end').click();
    await page.locator('.row[aria-current]', { hasText: 'The goal is reached' }).waitFor();
  });

  it('plays a game to its end on a phone, through a reload, and saves it with the notes', async () => {
    const { page } = await open({ ...PHONE, colorScheme: 'dark' });
    await deal(['Yellow', 'expert']);
    let clicks = 0;
    const anyMove = (labels) => (clicks++ * 7) % labels.length;
    while (clicks < 6) await visit.playOn(anyMove);
    assert.equal(await page.locator('.player:not([aria-label="Red"]) .held').count(), 0);
    assert.ok(await page.evaluate(() => document.querySelector('.table').scrollWidth <= 360));
    const before = await story();
    await page.reload();
    await eventually(async () => assert.equal(await story(), before));
    while (await visit.playOn(anyMove));
    const [, winner] = /^(\w+) wins the game/.exec(await visit.question.textContent());
    await visit.button('Notes').click();
    await page.getByLabel('Your notes').fill('Too cold.\n} expect false');
    const saved = await save('Save game');
    assert.match(saved, /^\/\/ Too cold\.\n\/\/ \} expect false$/m);
    assert.match(saved, new RegExp(`expect winner == ${winner}`));
  });

  it('hides each hand from the next person at the screen', async () => {
    const { page } = await open();
    await deal(['Blue', 'person'], ['Green', 'nobody']);
    for (const name of ['Red', 'Blue']) {
      await visit.button(`I am ${name}`).click();
      await visit.button('Keep daemons').click();
    }
    await visit.question.filter({ hasText: /first legion|Pass the screen/ }).waitFor();
    if ((await visit.button(/^I am/).count()) > 0) await visit.button(/^I am/).click();
    await page.locator('.player .held').first().waitFor({ state: 'attached' });
    assert.equal(await page.locator('.player:has(.held)').count(), 1);
  });

  it('takes up what a second tab has played and noted', async () => {
    const { page } = await open();
    await deal();
    await visit.button('Keep daemons').waitFor();
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.getByRole('button', { name: 'Keep daemons' }).click();
    await second.locator('.prompt', { hasText: 'first legion' }).waitFor();
    await second.getByRole('button', { name: 'Notes' }).click();
    await second.locator('textarea').fill('From the second tab.');
    await second.close();
    await page.bringToFront();
    await says('first legion');
    await visit.button('Notes').click();
    await eventually(async () => assert.equal(await page.locator('textarea').inputValue(), 'From the second tab.'));
  });

  it('plays on, and says so, where storage is refused', async () => {
    await open({}, `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Refused.'); } });`);
    await deal();
    await visit.press(visit.button('Keep daemons'));
    await says('first legion');
    await visit.page.getByText('will not store your play').waitFor();
  });

  it('shares no game with another page, and replays none of an earlier version', async () => {
    const { page } = await open();
    await deal();
    await visit.press(visit.button('Keep daemons'));
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith('transcript')));
    publish('frost.hell', '-o', 'other.html');
    await visit.go(at('other.html'));
    await visit.follow('Playtest');
    await visit.button('Deal').waitFor();
    assert.equal(await page.getByText('earlier version').count(), 0);

    writeFileSync(at('frost.hell'), CARDS.replace('cost 2', 'cost 3'));
    publish('both.hell', '--force');
    writeFileSync(at('frost.hell'), CARDS);
    await visit.go(at('both.html'));
    await visit.follow('Playtest');
    await page.getByText('earlier version').waitFor();
    assert.match(await save('Save that game'), /setup phase/);
  });
});
