import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '../../../server/app/package-root.ts';
import { eventually } from '../harness/eventually.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

describe('from an empty folder to a printed expansion', function () {
  // Each step builds on the last.
  this.bail(true);
  let workbench;
  const files = {
    'sheet.csv': 'Name;Cost;Text\r\nSnö;2;It is cold.\r\n',
    'bad.csv': 'name,cost,copies,whim\nIce,1,many,x\n',
    'old.csv': Buffer.from('Name;Cost;Text\r\nDégel;2;It is warm.\r\n', 'latin1'),
    'no-art.hell': 'arcana "☃" { manual "Brr." }\narcana "Ice" {\n  manual "Brr."\n  art "ice.png"\n}\n',
  };
  suiteWorkbench({ files, viewport: { width: 1400, height: 1100 } }, (opened) => (workbench = opened));

  const written = (name) => eventually(() => readFileSync(path.join(workbench.folder, name), 'latin1'));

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
    const advice = workbench.notice('Print it at actual size').locator('.notification-list-item-message');
    assert.ok(await advice.evaluate((message) => message.scrollWidth <= message.clientWidth));
    assert.match(await written('deep-frost.hell'), /Try Hailstorm/);

    await workbench.runCommand('Antehell: Export Cards');
    await workbench.answerDialog('Export cards', 'frost.csv');
    assert.match(await written('frost.csv'), /Hailstorm/);
  });

  it('prints a deck for Tabletop Simulator twice to one folder', async () => {
    for (const folder of ['.', 'deep-frost-tabletop']) {
      await workbench.runCommand('Notifications: Clear All Notifications');
      await workbench.runCommand('Antehell: Print');
      await workbench.pick('Tabletop Simulator');
      await workbench.answerDialog('Where to put', `${folder}/`);
      await workbench.notice('Wrote 2 cards to deep-frost-tabletop.').waitFor();
    }
  });

  it('validates, and keeps the results so far when cancelled', async () => {
    await workbench.runCommand('Notifications: Clear All Notifications');
    await workbench.goToLine(1);
    await workbench.codeLens('Validate expansion').click();
    await workbench.notice('Validating').getByRole('button', { name: 'Cancel' }).click();
    const page = await workbench.webview('h1');
    assert.match(await page.locator('h1').textContent(), /Deep Frost/);
    assert.match(
      await workbench.page.locator('.editor-group-container.active .tab.active').textContent(),
      /deep-frost/,
    );
  });

  it('imports a spreadsheet, and names the row of a bad one', async () => {
    for (const sheet of ['sheet', 'bad']) {
      await workbench.runCommand('Antehell: Import Cards');
      await workbench.answerDialog('Import cards', `${sheet}.csv`);
      await workbench.answerDialog('Save the cards', `${sheet}.hell`);
      await (sheet === 'bad' ? workbench.notice('row 2') : workbench.line('arcana "Snö"')).waitFor();
    }
  });

  it('reads a sheet in another encoding, at a click', async () => {
    await workbench.runCommand('Antehell: Import Cards');
    await workbench.answerDialog('Import cards', 'old.csv');
    await workbench.answerDialog('Save the cards', 'old.hell');
    await workbench.answerNotice('not UTF-8', 'Read in Another Encoding');
    await workbench.pick('Western European (Windows)');
    await workbench.notice('to old.hell').waitFor();
    assert.match(readFileSync(path.join(workbench.folder, 'old.hell'), 'utf8'), /Dégel/);
  });

  it('is told which sheet to read, and which column is which', async () => {
    copyFileSync(packagePath('tests/sheets/cases/saved-by-libreoffice.xlsx'), path.join(workbench.folder, 'book.xlsx'));
    const cards = () => readFileSync(path.join(workbench.folder, 'book.hell'), 'utf8');
    await workbench.runCommand('Notifications: Clear All Notifications');
    await workbench.runCommand('Antehell: Import Cards');
    await workbench.answerDialog('Import cards', 'book.xlsx');
    await workbench.answerDialog('Save the cards', 'book.hell');
    await workbench.answerNotice('Wrote 3 rows', 'Choose Sheets…');
    await workbench.page.locator('.quick-input-list .monaco-list-row', { hasText: 'Hell cards' }).click();
    await workbench.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await workbench.notice('Wrote 2 rows').waitFor();
    assert.doesNotMatch(cards(), /Thaw/);

    writeFileSync(path.join(workbench.folder, 'own.csv'), 'Kort,Cost,Text\nSnö,2,Frys.\n');
    await workbench.runCommand('Antehell: Import Cards');
    await workbench.answerDialog('Import cards', 'own.csv');
    await workbench.answerDialog('Save the cards', 'own.hell');
    await workbench.answerNotice('No row has', 'Choose Columns…');
    for (const label of ['Kort', 'name', 'Import']) await workbench.pick(label);
    await workbench.notice('Wrote 1 row to own.hell').waitFor();
    await workbench.line('arcana "Snö"').waitFor();
  });

  it('imports a sheet’s unsaved text', async () => {
    await workbench.openFile('sheet.csv');
    await workbench.retype(2, 'Snö', 'ow');
    await workbench.runCommand('Antehell: Import Cards');
    await workbench.answerDialog('Import cards', 'sheet.csv');
    await workbench.answerDialog('Save the cards', 'unsaved.hell');
    assert.match(await written('unsaved.hell'), /"Snow"/);
  });

  it('gives the error of a failed print, and not its first warning', async () => {
    await workbench.openFile('no-art.hell');
    await workbench.runCommand('Antehell: Print');
    await workbench.pick('Cards');
    await workbench.answerDialog('Save for printing', 'no-art.pdf');
    await workbench.notice('The picture "ice.png" does not exist').waitFor();
  });
});
