import { HAIL, hailScenario, PURSE } from '../../lsp/samples.ts';
import { withWorkbench } from '../harness/workbench.ts';

const files = {
  'hail.hell': `${HAIL}\n${hailScenario('expect Red.souls == 4')}`,
  'purse.hell': PURSE.replace('== 7', '== 8'),
};

await withWorkbench({ files, viewport: { width: 1300, height: 800 } }, async (workbench) => {
  const { page } = workbench;
  await workbench.showTests();
  // The first run starts a thread, whose time would be shown as the scenario's.
  await workbench.clickInRow('Hail falls', 'Run Test');
  await workbench.testRow('Hail falls').locator('.codicon-testing-passed-icon').waitFor();
  await workbench.runCommand('Test: Run All Tests with Coverage');
  await page.locator('.test-coverage-list-item', { hasText: 'hail.hell' }).click();
  await page.locator('.coverage-deco-miss').first().waitFor();
  await page.locator('.test-output-peek-tree .monaco-list-row', { hasText: 'Red.souls' }).first().click();
  await page.locator('.monaco-diff-editor .view-line').last().waitFor();
  await workbench.screenshot('testing');
});
