import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../harness/eventually.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

describe('from an empty folder to a printed expansion', function () {
  // Each step builds on the last.
  this.bail(true);
  let workbench;
  const files = { 'sheet.csv': 'Name;Cost;Text\r\nSnö;2;It is cold.\r\n', 'bad.csv': 'name,cost,copies\nIce,1,many\n' };
  suiteWorkbench({ files, viewport: { width: 1400, height: 1100 } }, (opened) => (workbench = opened));

  const written = (name) => eventually(() => readFileSync(path.join(workbench.folder, name), 'latin1'));
  const notice = (text) => workbench.page.locator('.notification-list-item', { hasText: text }).first();

  it('starts an expansion from the walkthrough, with results inline', async () => {
    await workbench.showWalkthrough();
    await workbench.page.locator('.getting-started-step .monaco-button', { hasText: 'New Expansion' }).click();
    await workbench.page.getByPlaceholder('Winter in Hell').fill('Deep Frost');
    await workbench.page.keyboard.press('Enter');
    await workbench.line('11.1%').waitFor();
    await workbench.page.locator('.codelens-decoration', { hasText: '✓ passed' }).waitFor();
    assert.match(await written('deep-frost.hell'), /^expansion "Deep Frost"/);
  });

  it('writes a scenario for a card', async () => {
    await workbench.codeLens('Try this card').click();
    await workbench.line('scenario "Try Hailstorm"').waitFor();
    await workbench.page.locator('.codelens-decoration', { hasText: '✓ passed' }).first().waitFor();
  });

  it('prints and exports what was unsaved', async () => {
    await workbench.runCommand('Antehell: Print');
    await workbench.pick('Cards');
    await workbench.answerDialog('Save for printing', 'frost.pdf');
    assert.match(await written('frost.pdf'), /^%PDF/);
    await notice('Wrote 2 cards').waitFor();
    assert.match(await written('deep-frost.hell'), /Try Hailstorm/);

    await workbench.runCommand('Antehell: Export Cards');
    await workbench.answerDialog('Export cards', 'frost.csv');
    assert.match(await written('frost.csv'), /Hailstorm/);
  });

  it('validates, and keeps the results so far when cancelled', async () => {
    await workbench.runCommand('Notifications: Clear All Notifications');
    await workbench.goToLine(1);
    await workbench.codeLens('Validate expansion').click();
    await notice('Validating').getByRole('button', { name: 'Cancel' }).click();
    const page = await workbench.webview('h1');
    assert.match(await page.locator('h1').textContent(), /Deep Frost/);
  });

  it('imports a spreadsheet, and names the row of a bad one', async () => {
    for (const sheet of ['sheet', 'bad']) {
      await workbench.runCommand('Antehell: Import Cards');
      await workbench.answerDialog('Import cards', `${sheet}.csv`);
      await workbench.answerDialog('Save the cards', `${sheet}.hell`);
      await (sheet === 'bad' ? notice('row 2') : workbench.line('arcana "Snö"')).waitFor();
    }
  });
});
