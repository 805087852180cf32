import { withWorkbench } from '../harness/workbench.ts';

const SIEGES = `scenario "Sieges" {
  vary n from 1 to 6
  vary m from 1 to 3
  player Red { place n legions at Fraud.A }
  player Blue { place m legions at Fraud.A }
  combat phase
  expect count(legions of Red) <= n
  show odds(count(legions of Blue) == 0)
}`;

const files = { 'sieges.hell': SIEGES };
const settings = { 'breadcrumbs.enabled': false, 'editor.hover.above': false, 'editor.renderLineHighlight': 'none' };

await withWorkbench({ files, settings, viewport: { width: 1100, height: 800 }, scale: 1.5 }, async (workbench) => {
  const { page } = workbench;
  await workbench.openFile('sieges.hell');
  await workbench.runCommand('View: Toggle Primary Side Bar Visibility');
  await page.locator('.codelens-decoration', { hasText: 'passed' }).waitFor();
  await workbench.line('✓').waitFor();
  await workbench.goToLine(8, 4);
  await workbench.runCommand('Show or Focus Hover');
  await page.locator('.monaco-hover img').waitFor();
  await workbench.screenshot('what-if', page.locator('.part.editor'));
});
