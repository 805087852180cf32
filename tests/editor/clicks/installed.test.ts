import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

const SETUP = `setup "Two rivals" {
  player Red { daemons Baall }
  player Blue { daemons Moloch }
}
`;

describe('the .vsix, installed in a clean VS Code', () => {
  let workbench;
  suiteWorkbench({ files: { 'rivals.hell': SETUP } }, (opened) => (workbench = opened).openFile('rivals.hell'));

  it('colours a keyword and a string differently', async () => {
    const colourOf = (text) =>
      workbench
        .line('Two rivals')
        .getByText(text)
        .last()
        .evaluate((token) => getComputedStyle(token).color);
    await eventually(async () => assert.notEqual(await colourOf('setup'), await colourOf('rivals')));
  });

  it('underlines a name that is not in the base set, until it is typed right', async () => {
    const underline = workbench.page.locator('.squiggly-error');
    await eventually(async () => assert.equal(await underline.count(), 1));
    await workbench.goToLine(2, '  player Red { daemons Baall'.length + 1);
    await workbench.page.keyboard.press('Backspace');
    await eventually(async () => assert.equal(await underline.count(), 0));
  });
});
