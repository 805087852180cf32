import assert from 'node:assert/strict';
import { BORDER_WAR, lineOf } from '../../lsp/panels/samples.ts';
import { eventually } from '../harness/eventually.ts';
import { Panels } from '../harness/panels.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

const TABLES = `setup "Six" { deal Red, Blue, Green, Gold, Purple, Teal }

scenario "Long" {
  deal Red, Blue
  seed 1
  play 2 turns
}

setup "Crowd" {
  player Red {
    controls Treachery.C
    place 2 legions at Treachery.C
    place Sulla at Treachery.C
  }
  player Blue { place 3 legions at Treachery.C }
}
`;
const CAST = 'Cast "Sulphur Shower" on Gluttonous.C';

describe('a game in play', function () {
  this.bail(true);
  let workbench, panels, board;
  const options = {
    files: { 'war.hell': BORDER_WAR, 'tables.hell': TABLES },
    settings: { 'antehell.simulateInline': false },
  };
  suiteWorkbench({ ...options, viewport: { width: 1000, height: 860 } }, async (opened) => {
    [workbench, panels] = [opened, new Panels(opened)];
    board = await panels.showBoard('war.hell', lineOf(BORDER_WAR, 'souls 7') + 1);
  });

  const button = (name) => board.getByRole('button', { name, exact: true });
  const asks = (words) => board.locator('.prompt h2', { hasText: words }).waitFor();
  const told = (words) => board.locator('.story .row', { hasText: words });
  const isAsPlayed = async () => {
    await asks('Red rolls');
    await told('Red rolls 6').waitFor();
  };
  const souls = lineOf(BORDER_WAR, 'souls 7') + 1;

  describe('is never lost', () => {
    it('takes a double click for one answer', async () => {
      await button('Play by hand').click();
      await button(CAST).click();
      const box = await button('6').boundingBox();
      await workbench.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      for (const clickCount of [1, 2]) {
        await workbench.page.mouse.down({ clickCount });
        await workbench.page.mouse.up({ clickCount });
        if (clickCount === 1) await workbench.page.waitForTimeout(120);
      }
      await isAsPlayed();
      assert.equal(await told('Red rolls').count(), 1);
    });

    it('by an edit that passes through a position where it does not fit', async () => {
      await panels.retype(souls, '    souls 7', '1');
      await board.locator('.notice', { hasText: 'The file has changed' }).waitFor();
      await workbench.page.keyboard.type('2');
      await isAsPlayed();
      await board.locator('.player[aria-label="Red"]', { hasText: '8 souls' }).waitFor();
    });

    it('or through an error, during which its buttons are off', async () => {
      await workbench.page.keyboard.type(' x');
      await eventually(async () => assert.ok(await button('Roll').isDisabled()));
      await button('Roll').click({ force: true });
      await panels.goToLine(souls);
      await workbench.page.keyboard.press('End');
      for (const key of ['Backspace', 'Backspace']) await workbench.page.keyboard.press(key);
      await eventually(async () => assert.ok(await button('Roll').isEnabled()));
      assert.equal(await told('Red rolls').count(), 1);
    });

    it('by its link, another timeline or a closed tab', async () => {
      await workbench.codeLens('Play by hand').click();
      await isAsPlayed();
      await button('Timeline').click();
      await panels.goToLine(lineOf(BORDER_WAR, 'scenario') + 1);
      await board.locator('h1', { hasText: 'Soften them up' }).waitFor();
      await button('Play by hand').click();
      await isAsPlayed();
      await workbench.page.locator('.tab', { hasText: 'Board' }).getByRole('button', { name: 'Close' }).click();
      await panels.goToLine(souls);
      await workbench.runCommand('Antehell: Play by Hand');
      board = await workbench.webview('.prompt');
      await isAsPlayed();
    });

    it('by another first phase, or a restart, which Undo takes back', async () => {
      await button('Options').click();
      await board.getByLabel('Start with').selectOption('summoning');
      await asks('summon or buy');
      await button('Undo').click();
      await isAsPlayed();
      await button('Restart').click();
      await asks('What does Baal');
      await button('Undo').click();
      await isAsPlayed();
    });

    it('by a reload of the window', async () => {
      await workbench.runCommand('File: Save All');
      await workbench.reload();
      board = await workbench.webview('.prompt');
      await isAsPlayed();
    });
  });

  describe('in a narrow column', () => {
    const isInSight = async (part) => {
      const [box, frame] = [
        await part.boundingBox(),
        await workbench.page.locator('iframe.webview').first().boundingBox(),
      ];
      assert.ok(box.y >= frame.y && box.y + box.height <= frame.y + frame.height + 1, JSON.stringify([box, frame]));
    };

    it('shows every kind of move at once', async () => {
      await button('Restart').click();
      await asks('What does Baal');
      const moves = await board.locator('.choices .move').all();
      assert.ok(moves.length > 5);
      for (const move of moves) await isInSight(move);
    });

    it('takes a march from a piece, a place and an amount', async () => {
      await board.locator('[data-place="Gluttonous.B"] [data-piece="0 sulla"]').click();
      await panels.clickPlace(board, 'Gluttonous.A');
      await button('Less').click();
      await board
        .locator('.amount .primary', { hasText: /March Sulla with \d legions? Gluttonous.B → Gluttonous.A/ })
        .click();
      await asks('march on');
    });

    it('has options for six seats that cover no question, and close', async () => {
      await panels.openFile('tables.hell');
      await workbench.codeLens('Play by hand').click();
      await asks('swap a daemon');
      await button('Options').click();
      await isInSight(board.getByLabel('Who plays Teal'));
      await button('Keep daemons').click();
      await board.getByLabel('Who plays Teal').waitFor({ state: 'detached' });
    });

    it('shows the log’s newest row with six seats', async () => {
      await asks('swap a daemon');
      await eventually(() => isInSight(board.locator('.story .row').last()));
    });

    it('keeps the keys alive after Home on a long timeline', async () => {
      await button('Timeline').click();
      await panels.goToLine(6);
      await board.locator('h1', { hasText: 'Long' }).waitFor();
      await board.locator('.count', { hasText: /^(\d{3,}) of \1$/ }).waitFor();
      await board.locator('.row[aria-current]').click();
      for (const [key, count] of [
        ['Home', '1 of'],
        ['ArrowDown', '2 of'],
      ]) {
        await workbench.page.keyboard.press(key);
        await board.locator('.count', { hasText: new RegExp(`^${count}`) }).waitFor();
      }
    });

    it('draws a crowd in Treachery large enough, with its whole caption', async () => {
      await panels.goToLine(lineOf(TABLES, 'Crowd') + 1);
      const token = board.locator('[data-place="Treachery.C"] [data-piece="1 legion"]');
      await token.hover();
      assert.ok((await token.boundingBox()).width >= 11, JSON.stringify(await token.boundingBox()));
      const caption = board.locator('figcaption span', { hasText: '3 Blue legions' });
      assert.ok(await caption.evaluate((span) => span.scrollWidth <= span.clientWidth));
      await isInSight(caption);
    });
  });
});
