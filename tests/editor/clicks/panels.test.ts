import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BORDER_WAR, lineOf, MARKED_UP, MARKUP, PRICE } from '../../lsp/panels/samples.ts';
import { eventually } from '../harness/eventually.ts';
import { Panels } from '../harness/panels.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

const FILES = { 'war.hell': BORDER_WAR, 'price.hell': PRICE, 'markup.hell': MARKED_UP };

/** Each step waits for what it should bring about, and no test leans on a roll. They run in order, in one window. */
describe('the panels', function () {
  // Each wait has its own limit.
  this.timeout(600_000);
  let workbench, panels, board;
  suiteWorkbench({ files: FILES, settings: { 'antehell.simulateInline': false } }, async (opened) => {
    [workbench, panels] = [opened, new Panels(opened)];
    board = await panels.showBoard('war.hell', lineOf(BORDER_WAR, 'scenario') + 1);
  });

  const button = (name) => board.getByRole('button', { name, exact: true });
  const place = (name, words = name) => board.locator(`[data-place="${name}"][aria-label*="${words}"]`);
  const redHas = (words) => board.locator('.player[aria-label="Red"]', { hasText: words }).waitFor();
  const isAt = (words) => board.locator('.row[aria-current]', { hasText: words }).waitFor();
  const asks = (words) => board.locator('.prompt h2', { hasText: words }).waitFor();
  const press = (key) => workbench.page.keyboard.press(key);
  const goTo = (part) => panels.goToLine(lineOf(BORDER_WAR, part) + 1);

  describe('on the timeline', () => {
    it('follow the cursor', async () => {
      await redHas('7 souls');
      await goTo('Gomory: march');
      await place('Lustful.B', '1 Red legion').waitFor();
      await redHas('3 souls');
    });

    it('step by button and by key', async () => {
      await button('To the start').click();
      await isAt('Start');
      await button('Step forward').click();
      await isAt('Action Phase');
      await board.locator('.row', { hasText: 'Red loses 4 souls' }).click();
      await isAt('Red loses 4 souls');
      await press('ArrowUp');
      await isAt('Baal: cast');
      await redHas('7 souls');
      await press('End');
      await isAt('show count');
    });

    it('play on from the dice that are picked', async () => {
      for (const [die, face] of [
        [0, '5'],
        [1, '6'],
      ]) {
        await board.locator('.row.die').nth(die).click();
        await board.locator('.row.die').nth(die).and(board.locator('[aria-current]')).waitFor();
        await button(face).click();
        await isAt(`Red rolls ${face}`);
      }
      await button('To the end').click();
      await isAt('show count(legions of Blue)0');
    });

    it('follow an edit, and keep the last board through an error', async () => {
      await panels.retype(2, '  cost 4', 'x');
      await board.locator('.notice', { hasText: 'has an error' }).waitFor();
      await redHas('3 souls');
      await panels.retype(2, '  cost x', '1');
      await redHas('6 souls');
    });
  });

  describe('in play by hand', () => {
    it('take a move from its button, and dice that are picked or rolled', async () => {
      await button('Play by hand').click();
      await button('Cast "Sulphur Shower" on Gluttonous.C').click();
      await button('6').click();
      await place('Gluttonous.C', '1 Blue legion').waitFor();
      await button('Roll').click();
      await asks('Moloch');
    });

    it('undo an answer at a time', async () => {
      await button('Undo').click();
      await asks('Red rolls');
      await button('Undo').click();
      await place('Gluttonous.C', '2 Blue legions').waitFor();
      await button('Restart').click();
      await asks('Baal');
    });

    it('take a march from clicks on the board, and go on by keyboard alone', async () => {
      await panels.clickPlace(board, 'Gluttonous.B');
      await place('Lustful.B').and(board.locator('[role="button"]')).waitFor();
      await press('ArrowUp');
      await board.locator('figcaption', { hasText: 'Lustful.B' }).waitFor();
      await press('Enter');
      await button('March 1 legion Gluttonous.B → Lustful.B').press('Enter');
      await board.locator('.prompt h2:focus', { hasText: 'march on' }).waitFor();
      await press('Tab');
      await press('Enter');
      await asks('What else does Baal march');
    });

    it('insert the play as a scenario', async () => {
      await button('Insert as scenario').click();
      await workbench.line('expect count(pieces at Lustful.B) == 1').waitFor();
    });

    it('judge a puzzle by its goal', async () => {
      await panels.openFile('price.hell');
      await workbench.codeLens('Play by hand').click();
      await board.getByText('Hint 1').click();
      await board.getByText('Who needs to fight?').waitFor();
      await button('Pass for good').click();
      await asks('Goal missed');
      await button('Undo').click();
      await board.getByText('Options').click();
      await board.getByLabel('Roll dice for me').click();
      await press('Escape');
      await board.getByLabel('Find a move').fill('convert bribing 3');
      await button('Convert legion of Blue at Greedy.E bribing 3').click();
      await button('Petition Greedy.E').click();
      await asks('Goal reached');
    });
  });

  describe('in any theme, with any text', () => {
    it('take their inks from the theme', async () => {
      const lineColour = () =>
        place('Limbo.B')
          .locator('> path')
          .evaluate((area) => getComputedStyle(area).stroke);
      const lines = { light: 'rgb(167, 156, 149)', 'high-contrast': 'rgb(255, 255, 255)' };
      for (const [theme, colour] of Object.entries(lines)) {
        await workbench.setTheme(theme);
        await eventually(async () => assert.equal(await lineColour(), colour));
      }
    });

    it('show markup in names as text, under a policy that loads nothing', async () => {
      await button('Timeline').click();
      await panels.openFile('markup.hell');
      await panels.goToLine(lineOf(MARKED_UP, 'action phase') + 1);
      await board.locator('h1', { hasText: '<b>Bold</b>' }).waitFor();
      await board.locator('.row', { hasText: `<i>Red plays ${MARKUP}` }).waitFor();
      assert.equal(await board.locator('body img, body i').count(), 0);
      const policy = await board.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
      assert.match(policy, /^default-src 'none'/);
      assert.doesNotMatch(policy, /unsafe|http|\*/);
    });

    it('draw the card under the cursor, as it is typed', async () => {
      await workbench.codeLens('Show card').click();
      const card = await workbench.webview('.card-page');
      await card.locator('h1', { hasText: MARKUP }).waitFor();
      await panels.retype(3, '  effect { give 1', '5');
      await card.locator('.card [aria-label*="5 souls"]').waitFor();
      assert.equal(await card.locator('body img, body script').count(), 0);
    });

    it('draw that card afresh while the cursor is elsewhere, and drop it once it is deleted', async () => {
      const card = await workbench.webview('.card-page');
      await panels.openFile('price.hell');
      await workbench.runCommand('File: Save All');
      const file = path.join(workbench.folder, 'markup.hell');
      await eventually(() => assert.match(readFileSync(file, 'utf8'), /give 5/));
      await panels.goToLine(2);
      writeFileSync(file, MARKED_UP.replace('give 1', 'give 7'));
      await card.locator('.card [aria-label*="7 souls"]').waitFor();
      writeFileSync(file, '');
      await card.getByText('Put the cursor in a card').waitFor();
    });
  });
});
