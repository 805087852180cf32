import assert from 'node:assert/strict';
import { packagePath } from '../../server/compiler/package-root.ts';
import { Workspace } from '../../server/compiler/workspace.ts';
import { runScript } from '../../server/render/results/run-script.ts';

describe('the shipped puzzles', () => {
  const workspace = new Workspace();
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
