import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../harness/eventually.ts';
import { suiteWorkbench } from '../harness/workbench.ts';

const TEXT = `arcana "Gift" {
  cost 1
  timing action
  effect {
    give 2 souls to you
  }
}
scenario "Skirmish" {
  player Red {
    souls 3
    daemons Baal
    hand "Gift"
    place 2 legions at Limbo.A
  }
  player Blue {
    place 1 legion at Limbo.A
  }
  action phase {
    Baal: atone
  }
  combat phase
  show odds(count(legions of Blue) == 0)
}
`;

describe('typing at a person’s pace', () => {
  let workbench;
  suiteWorkbench({ files: { 'typed.hell': '' } }, (opened) => (workbench = opened));
  const saved = async (text) => {
    await workbench.page.keyboard.press('ControlOrMeta+s');
    await eventually(() => assert.equal(readFileSync(path.join(workbench.folder, 'typed.hell'), 'utf8'), text), 10);
  };

  it('gives a new line for each Enter, though suggestions are open', async () => {
    const { keyboard } = workbench.page;
    await workbench.openFile('typed.hell');
    await keyboard.type('arc');
    await eventually(async () => {
      await keyboard.press('Control+Space');
      await workbench.page.locator('.suggest-widget.visible .monaco-list-row').first().waitFor({ timeout: 3000 });
    });
    await keyboard.press('ControlOrMeta+a');
    const lines = TEXT.trimEnd()
      .split('\n')
      .map((line) => line.trim());
    for (const [at, line] of lines.entries()) {
      // The editor has closed the brace already.
      if (line === '}') for (const key of ['Escape', 'ArrowDown', 'End']) await keyboard.press(key);
      else await keyboard.type(line, { delay: 15 });
      await workbench.page.waitForTimeout(line === '}' ? 0 : 500);
      if (lines[at + 1] !== '}') await keyboard.press('Enter');
    }
    await saved(TEXT);
  });

  it('takes a suggestion with Tab', async () => {
    await workbench.page.keyboard.type('vari');
    await workbench.page.locator('.suggest-widget.visible .monaco-list-row', { hasText: 'variant' }).waitFor();
    await workbench.page.keyboard.press('Tab');
    await workbench.line('variant "').waitFor();
  });
});
