import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as vscode from 'vscode';
import {
  errorsIn,
  hintsBeside,
  openFile,
  rangeOf,
  replaceText,
  workspaceFile,
  writeFile,
} from './harness/documents.ts';
import { eventually } from './harness/eventually.ts';

const SCENARIO = `scenario "A full purse" {
  player Red {
    souls 7
    daemons Baal
  }
  player Blue { daemons Moloch }
  show Red.souls + 100
  expect Red.souls == 7
}
`;
const MISSPELT = SCENARIO.replace('Baal', 'Baall');

const hasErrors = (document, count) => eventually(() => assert.equal(errorsIn(document.uri).length, count));

/** The language server that this extension host started. */
function serverProcessId() {
  return Number(execFileSync('pgrep', ['-P', String(process.pid), '-f', 'dist/server.cjs'], { encoding: 'utf8' }));
}

describe('the extension', () => {
  afterEach(() => vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor'));

  it('starts when a .hell file opens, and checks unsaved text', async () => {
    const { document } = await openFile('misspelt.hell', MISSPELT);
    assert.equal(document.languageId, 'hell');
    await hasErrors(document, 1);
    assert.ok(errorsIn(document.uri)[0].range.isEqual(rangeOf(document, 'Baall')));

    await replaceText(document, 'Baall', 'Baal');
    await hasErrors(document, 0);
  });

  it('changes an inline result and a diagnostic when a number is edited', async () => {
    const { document } = await openFile('purse.hell', SCENARIO);
    await eventually(async () => assert.match(await hintsBeside(document, 'show'), /\b107\b/));
    assert.deepEqual(vscode.languages.getDiagnostics(document.uri), []);

    await replaceText(document, 'souls 7', 'souls 9');
    await eventually(async () => assert.match(await hintsBeside(document, 'show'), /\b109\b/));
    await eventually(() => {
      const lines = vscode.languages.getDiagnostics(document.uri).map(({ range }) => range.start.line);
      assert.deepEqual(lines, [rangeOf(document, 'expect').start.line]);
    });
  });

  it('follows an imported file that is created and deleted on disk', async () => {
    const { document } = await openFile('importer.hell', 'import "later.hell"\n');
    await hasErrors(document, 1);
    await writeFile('later.hell', SCENARIO);
    await hasErrors(document, 0);
    await vscode.workspace.fs.delete(workspaceFile('later.hell'));
    await hasErrors(document, 1);
  });

  for (const [cause, endServer] of Object.entries({
    'when it dies': () => process.kill(serverProcessId(), 'SIGKILL'),
    'on request': () => vscode.commands.executeCommand('antehell.restartServer'),
  })) {
    it(`restarts the language server ${cause}`, async function () {
      if (process.platform === 'win32') this.skip();
      const { document } = await openFile(`restart ${cause}.hell`, MISSPELT);
      await hasErrors(document, 1);
      const first = serverProcessId();

      await endServer();
      await eventually(() => assert.notEqual(serverProcessId(), first));
      await replaceText(document, 'Moloch', 'Molloch');
      await hasErrors(document, 2);
    });
  }
});
