import { newExpansion } from '../../../server/source/new-expansion.ts';
import { withWorkbench } from '../harness/workbench.ts';

await withWorkbench({ files: { 'winter.hell': newExpansion('Winter in Hell') } }, async (workbench) => {
  await workbench.showWalkthrough();
  await workbench.runCommand('View: Toggle Primary Side Bar Visibility');
  await workbench.webview('h1');
  await workbench.screenshot('walkthrough', workbench.page.locator('.editor-instance'));

  await workbench.runCommand('View: Close All Editors');
  await workbench.openFile('winter.hell');
  await workbench.codeLens('Validate expansion').click();
  await workbench.page.locator('.tab', { hasText: 'Validation of' }).waitFor({ timeout: 600_000 });
  await workbench.webview('svg');
  await workbench.screenshot('validation', workbench.page.locator('.part.editor'));
});
