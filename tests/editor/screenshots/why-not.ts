import { lineOf } from '../../lsp/panels/samples.ts';
import { IDLE_CARDS } from '../../support/idle-cards.ts';
import { Panels } from '../harness/panels.ts';
import { withWorkbench } from '../harness/workbench.ts';

const files = { 'toll.hell': IDLE_CARDS };
const settings = { 'editor.stickyScroll.enabled': false };

await withWorkbench({ files, settings, viewport: { width: 1440, height: 900 } }, async (workbench) => {
  const panels = new Panels(workbench);
  const board = await panels.showBoard('toll.hell', lineOf(IDLE_CARDS, 'Baal: march') + 1);
  await board.locator('.row.missed').first().waitFor();
  await workbench.page.locator('.codelens-decoration', { hasText: 'passed' }).waitFor();
  await panels.goToLine(lineOf(IDLE_CARDS, 'on entered') + 1);
  // The text has just scrolled, and is left to settle so that the hover stays open.
  await workbench.codeLens('Try this card').waitFor();
  await workbench.page.waitForTimeout(3000);
  await workbench.goToLine(lineOf(IDLE_CARDS, 'on entered') + 1, 6);
  await workbench.runCommand('Show or Focus Hover');
  await workbench.page.locator('.monaco-hover', { hasText: 'Why not?' }).waitFor();
  await workbench.screenshot('why-not');
});
