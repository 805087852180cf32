// The README's picture, and those of the language features.
import { withWorkbench } from '../harness/workbench.ts';

const HAIL = `arcana "Hail of Cinders" {
  cost 4
  target spot: section where count(enemy legions at spot) > 0
  effect {
    for victim in enemy legions at spot {
      if d6 >= 5 { destroy victim }
    }
  }
}

scenario "Hail on a garrison" {
  player Red {
    souls 7
    daemons Baal
    hand "Hail of Cinders"
  }
  player Blue { place 2 legions at Limbo.B }
  action phase {
    Baal: cast "Hail of Cinders" on Limbo.B
  }
  expect Red.souls == 3
  show count(legions of Blue)
  expect odds(count(legions of Blue) == 0) == 1/9
}`;

const files = { 'hail.hell': HAIL, 'lucky.hell': HAIL.replace(/expect odds.*/, 'expect count(legions of Blue) > 0') };
const settings = {
  'breadcrumbs.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.renderLineHighlight': 'none',
  'editor.matchBrackets': 'never',
  'editor.scrollBeyondLastLine': false,
};

await withWorkbench({ files, settings, viewport: { width: 1100, height: 640 }, scale: 1.5 }, async (workbench) => {
  const { page } = workbench;
  const editor = page.locator('.part.editor');
  await workbench.openFile('hail.hell');
  await workbench.runCommand('View: Toggle Primary Side Bar Visibility');
  await workbench.line('✓').waitFor();
  await page.locator('.codelens-decoration', { hasText: 'passed' }).waitFor();
  await workbench.screenshot('inline', editor);

  await workbench.goToLine(22, 4);
  await workbench.runCommand('Show or Focus Hover');
  await page.locator('.monaco-hover', { hasText: '4/9' }).waitFor();
  await workbench.screenshot('distribution', editor);

  await page.keyboard.press('Escape');
  await workbench.goToLine(19, 18);
  await workbench.runCommand('Show or Focus Hover');
  await page.locator('.monaco-hover', { hasText: 'Arcana card' }).waitFor();
  await workbench.screenshot('hover', editor);

  await page.keyboard.press('Escape');
  await workbench.goToLine(19, 11);
  await page.keyboard.press('Shift+End');
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget .monaco-list-row', { hasText: 'atone' }).first().waitFor();
  await page.locator('.codelens-decoration', { hasText: 'not run' }).waitFor();
  await workbench.screenshot('completion', editor);
  await workbench.runCommand('View: Revert and Close Editor');

  await workbench.openFile('lucky.hell');
  await workbench.line('✗').waitFor();
  await page.locator('.codelens-decoration', { hasText: 'failed' }).waitFor();
  await workbench.goToLine(23, 12);
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget', { hasText: 'Insert the failing dice' }).waitFor();
  await workbench.screenshot('failure', editor);
});
