// The README's picture, and those of the language features.
import { withWorkbench } from '../harness/workbench.ts';

const RAIN = `arcana "Rain of Fire" {
  cost 4
  target spot: section where count(enemy legions at spot) > 0
  effect {
    for victim in enemy legions at spot {
      if d6 >= 5 { destroy victim }
    }
  }
}

scenario "Rain of Fire thins a garrison" {
  player Red {
    souls 7
    daemons Baal
    hand "Rain of Fire"
  }
  player Blue { place 2 legions at Limbo.C }
  action phase {
    Baal: cast "Rain of Fire" on Limbo.C
  }
  expect Red.souls == 3
  show count(legions of Blue)
  expect odds(count(legions of Blue) == 0) == 1/9
}`;

const files = { 'rain.hell': RAIN, 'lucky.hell': RAIN.replace(/expect odds.*/, 'expect count(legions of Blue) > 0') };
const settings = {
  'breadcrumbs.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.renderLineHighlight': 'none',
  'editor.matchBrackets': 'never',
  'editor.scrollBeyondLastLine': false,
};

await withWorkbench({ files, settings, viewport: { width: 1060, height: 620 }, scale: 1.5 }, async (workbench) => {
  const { page } = workbench;
  const editor = page.locator('.part.editor');
  await workbench.openFile('rain.hell');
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
