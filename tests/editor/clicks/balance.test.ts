import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

const SHARES = 'arcana "Shares" {\n  effect { give 6 / you.disfavours souls to you }\n}\n';
const gift = (name, souls) => `arcana "${name}" {\n  effect { give ${souls} souls to you }\n}\n`;

describe('questions about balance, from the lenses', function () {
  this.bail(true);
  let workbench;
  const files = { 'shares.hell': SHARES, 'gifts.hell': `${gift('Tip', 2)}\n${gift('Bonus', 2)}` };
  suiteWorkbench({ files, viewport: { width: 1400, height: 1100 } }, (opened) => (workbench = opened));

  const problem = () =>
    workbench.page.locator('.markers-panel .monaco-list-row', { hasText: 'Shares divides by zero' });
  const pageOf = async (title) => {
    await workbench.page.locator('.tab', { hasText: title }).waitFor({ timeout: 240_000 });
    return workbench.webview(`h1:has-text("${title.replace('Validation of ', '')}")`);
  };

  it("puts one card's finding in Problems, with a link to its line", async () => {
    await workbench.openFile('shares.hell');
    await workbench.codeLens('Validate card').click();
    const page = await pageOf('Validation of Shares');
    await workbench.runCommand('View: Focus Problems');
    await problem().waitFor();
    await page.getByRole('link', { name: 'shares.hell:2' }).click();
    await workbench.page.locator('.statusbar-item', { hasText: 'Ln 2,' }).waitFor();
  });

  it('inserts its scenario once, however often that is clicked, and keeps the finding', async () => {
    const insert = (await workbench.webview('h1')).getByRole('link', { name: 'Insert its scenario' });
    await insert.dblclick();
    await workbench.line('scenario "Shares divides by zero"').waitFor();
    await insert.click();
    const headings = workbench.page.locator('.view-line', { hasText: /scenario\s"Shares/ });
    assert.equal(await headings.count(), 1);
    assert.ok((await problem().count()) > 0);
  });

  it('takes the finding out of Problems once its card is edited', async () => {
    await workbench.retype(2, '  effect { give 6 /', '*');
    await eventually(async () => assert.equal(await problem().count(), 0));
  });

  it('compares two cards, with a chart', async () => {
    await workbench.openFile('gifts.hell');
    await workbench.codeLens('Compare').click();
    await workbench.pick('Bonus');
    const page = await pageOf('Tip against Bonus');
    assert.match(await page.locator('.verdict').textContent(), /No difference was shown between Tip and Bonus/);
    assert.equal(await page.locator('td svg').count(), 1);
  });

  it('prices a card, and keeps the figures so far when cancelled', async () => {
    await workbench.codeLens('Price').click();
    await workbench.notice('Pricing Tip').getByRole('button', { name: 'Cancel' }).click();
    const page = await pageOf('The price of Tip');
    assert.match(await page.locator('.verdict').textContent(), /Interrupted/);
  });
});
