import assert from 'node:assert/strict';
import { BORDER_WAR, lineOf } from '../../lsp/panels/samples.ts';
import { Panels } from '../harness/panels.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

describe('the bots on the board', function () {
  this.bail(true);
  let board;
  const settings = { 'antehell.simulateInline': false };
  suiteWorkbench({ files: { 'war.hell': BORDER_WAR }, settings }, async (opened) => {
    board = await new Panels(opened).showBoard('war.hell', lineOf(BORDER_WAR, 'scenario') + 1);
  });

  const button = (name) => board.getByRole('button', { name, exact: true });
  const asks = (words) => board.locator('.prompt h2', { hasText: words }).waitFor();
  const told = (words) => board.locator('.story .row', { hasText: words });

  it("estimate each player's chance to win", async () => {
    await board.locator('.player[aria-label="Blue"] .chance', { hasText: /% to win/ }).waitFor();
    await board.getByText('Chances are estimates').waitFor();
  });

  it('suggest a move, and play it only on a click', async () => {
    await button('Play by hand').click();
    await button('Suggest a move').click();
    const words = await board.locator('.suggestion b').textContent();
    assert.equal(await told('Baal:').count(), 0);
    await button('Play it').click();
    await told(`Baal: ${words}`).waitFor();
    assert.equal(await button('Play it').count(), 0);
    await button('Undo').click();
    await asks('What does Baal');
  });

  it('play a seat as the master', async () => {
    await board.getByText('Options').click();
    await board.getByLabel('Roll dice for me').click();
    await board.getByLabel('Who plays Blue').selectOption({ label: 'Master bot (strongest, slow)' });
    await board.getByText('Options').click();
    await button('Pass for good').click();
    await told('Moloch:').first().waitFor();
    await asks('Red');
    assert.equal(await board.locator('.notice').count(), 0);
  });
});
