import assert from 'node:assert/strict';
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { runScript } from '../../server/app/run-script.ts';

describe('the shipped puzzles', () => {
  const workspace = openWorkspace();
  const files = workspace.filesUnder(packagePath('scenarios', 'puzzles')).map((path) => workspace.compile(path));

  it('are at least ten, and check with nothing to say', () => {
    assert.ok(files.flatMap(({ scripts }) => scripts).length >= 10);
    assert.deepEqual(
      files.flatMap(({ diagnostics }) => diagnostics),
      [],
    );
  });

  for (const { scripts, source } of files) {
    for (const puzzle of scripts) {
      it(`prove “${puzzle.name}” unique`, () => {
        assert.match(runScript(puzzle, { source }).summary, /^passed · .* · unique$/);
      });
    }
  }
});
