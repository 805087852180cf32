import { BORDER_WAR, lineOf, PRICE } from '../../lsp/panels/samples.ts';
import { Panels } from '../harness/panels.ts';
import { withWorkbench } from '../harness/workbench.ts';

const files = { 'war.hell': BORDER_WAR, 'price.hell': PRICE };
const settings = { 'antehell.simulateInline': false, 'editor.stickyScroll.enabled': false };

await withWorkbench({ files, settings, viewport: { width: 1440, height: 900 } }, async (workbench) => {
  const panels = new Panels(workbench);
  const board = await panels.showBoard('war.hell', lineOf(BORDER_WAR, 'Baal: cast') + 1);
  const panel = workbench.page.locator('iframe.webview').first();
  await board.locator('.row.die').first().click();
  await board.locator('.row.die').first().and(board.locator('[aria-current]')).waitFor();
  await workbench.screenshot('board');

  await workbench.setTheme('high-contrast');
  await board.locator('body.vscode-high-contrast').waitFor();
  await workbench.screenshot('board-high-contrast', panel);

  await workbench.setTheme('light');
  await panels.openFile('price.hell');
  await workbench.codeLens('Play by hand').click();
  await board.locator('.task').waitFor();
  await panels.clickPlace(board, 'Greedy.E');
  await board.getByText('Show all moves').waitFor();
  await board.getByRole('button', { name: 'Convert' }).click();
  await board.getByRole('button', { name: 'More' }).click();
  await workbench.screenshot('play-by-hand');

  await workbench.setTheme('dark');
  await panels.openFile('war.hell');
  await panels.goToLine(2);
  await workbench.codeLens('Show card').click();
  await workbench.webview('.card svg');
  await workbench.screenshot('card');
});
