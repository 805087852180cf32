import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../harness/eventually.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

const WINTER = `import "more.hell"

// The first.
arcana "Hail" {
  cost 3 // cheap
  effect { give 1 soul to you }
}

scenario "Kept" {
  player Red { souls 1 }
  player Blue { souls 1 }
  expect Red.souls == 1
}
`;
const MORE = '\ufeffarcana "Thaw" {\r\n\tcost 2\r\n\tmanual "Melt."\r\n}\r\n';

describe('importing a sheet into a file that exists', function () {
  this.bail(true);
  let workbench;
  suiteWorkbench({ files: { 'winter.hell': WINTER, 'more.hell': MORE } }, (opened) => (workbench = opened));

  const at = (name) => path.join(workbench.folder, name);
  const read = (name) => readFileSync(at(name), 'utf8');

  async function importSheet(csv) {
    writeFileSync(at('winter.csv'), csv);
    await workbench.runCommand('Antehell: Import Cards');
    await workbench.answerDialog('Import cards', 'winter.csv');
    await workbench.answerDialog('Save the cards', 'winter.hell');
    await workbench.page.locator('.quick-input-title', { hasText: 'already exists' }).waitFor();
    await workbench.page.keyboard.press('Enter');
  }

  it('changes the cards in both files, and keeps what was unsaved', async () => {
    await workbench.openFile('winter.hell');
    await workbench.retype(3, '// The first.', ', unsaved.');
    await importSheet('name,cost\nHail,4\nThaw,5\n');
    await workbench.answerNotice('Changed 2 cards', 'Show Details');
    await workbench.page.locator('.view-line', { hasText: 'cost 2 → 5' }).waitFor();
    for (const text of ['cost 4 // cheap', 'The first, unsaved.', 'scenario "Kept"'])
      await workbench.line(text).waitFor();
    assert.deepEqual([read('winter.hell'), read('more.hell')], [WINTER, MORE.replace('2', '5')]);
  });

  it('takes it all back with one Undo', async () => {
    await workbench.line('cost 4').click();
    await workbench.page.keyboard.press('ControlOrMeta+z');
    await workbench.line('cost 3 // cheap').waitFor();
    // Save All saves tabs, and VS Code gives a changed file that was closed its tab only after 800 ms.
    await workbench.page.locator('.tab.dirty', { hasText: 'more.hell' }).waitFor();
    await workbench.runCommand('File: Save All');
    const expected = [WINTER.replace('first.', 'first, unsaved.'), MORE];
    await eventually(() => assert.deepEqual([read('winter.hell'), read('more.hell')], expected));
  });

  it('names the cell of an error, and changes nothing', async () => {
    await importSheet('name,cost,copies\nThaw,7,\nHail,1,many\n');
    await workbench.notice('row 3, column C').waitFor();
    assert.equal(read('more.hell'), MORE);
  });
});
