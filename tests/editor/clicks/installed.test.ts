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

  it('completes a line, and goes on to the name that it needs', async () => {
    const { keyboard } = workbench.page;
    const suggestion = (label) =>
      workbench.page.locator('.suggest-widget .monaco-list-row', { hasText: label }).first();
    await workbench.goToLine(3, 99);
    await keyboard.press('Enter');
    await keyboard.type('perman');
    await keyboard.press('Control+Space');
    await suggestion('permanent').click();
    await suggestion('"').click();
    await eventually(async () => assert.match(await workbench.line('permanent').textContent(), /permanent\s".+"/));
  });

  it('goes to a definition in the base set', async () => {
    await workbench.goToLine(2, '  player Red { daemons Ba'.length);
    await workbench.runCommand('Go to Definition');
    await workbench.line('daemon Baal').waitFor();
  });
});
