import assert from 'node:assert/strict';
import { HAIL, hailScenario, PURSE } from '../../lsp/samples.ts';
import { eventually } from '../harness/eventually.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

const FILES = {
  'hail.hell': HAIL,
  'storm.hell': `import "hail.hell"\n\n${hailScenario('expect Red.souls == 4')}`,
  'purse.hell': PURSE.replace('== 7', '== 8'),
};

describe('the Testing view', () => {
  let workbench;
  const settings = { 'antehell.simulateInline': false };
  suiteWorkbench({ files: FILES, settings }, (opened) => (workbench = opened).showTests());

  const hasState = (name, state) => workbench.testRow(name).locator(`.codicon-testing-${state}-icon`).waitFor();

  it('lists the scenarios of files that were never opened, and runs one', async () => {
    await workbench.clickInRow('Hail falls', 'Run Test');
    await hasState('Hail falls', 'passed');
    await hasState('A purse', 'unset');
  });

  it('shows expected against actual', async () => {
    await workbench.clickInRow('A purse', 'Run Test');
    await hasState('A purse', 'failed');
    await workbench.page.locator('.test-output-peek-tree .monaco-list-row', { hasText: 'Red.souls' }).first().click();
    const diff = workbench.page.locator('.monaco-diff-editor').first();
    await diff.locator('.editor.original .view-line', { hasText: '8' }).first().waitFor({ state: 'attached' });
    await diff.locator('.editor.modified .view-line', { hasText: '7' }).first().waitFor();
  });

  it('runs again by itself when an imported card is edited', async () => {
    await workbench.clickInRow('Hail falls', 'Turn on Continuous Run');
    await workbench.openFile('hail.hell');
    await workbench.retype(2, '  cost 3', '2');
    await hasState('Hail falls', 'failed');
    await workbench.retype(2, '  cost 2', '3');
    await hasState('Hail falls', 'passed');
    await workbench.clickInRow('Hail falls', 'Turn off Continuous Run');
  });

  it('marks the line of a card that no scenario ran', async () => {
    await workbench.clickInRow('Hail falls', 'Run Test with Coverage');
    await workbench.page.locator('.test-coverage-list-item', { hasText: 'hail.hell' }).click();
    const missed = workbench.page.locator('.margin-view-overlays .coverage-deco-miss');
    await eventually(async () => assert.deepEqual(await missed.allTextContents(), ['9']));
  });
});
