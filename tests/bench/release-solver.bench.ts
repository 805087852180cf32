/** The solver's states a second on the first release's puzzles, beside that release. */
import assert from 'node:assert/strict';
import { besideFirstRelease, releasedPath } from './first-release.ts';
import { report, reportRatio } from './measure.ts';

const [first, today] = await besideFirstRelease(
  'all puzzles',
  ({ openWorkspace, runScript }) => {
    const workspace = openWorkspace();
    const files = workspace.filesUnder(releasedPath('scenarios', 'puzzles')).map((file) => workspace.compile(file));
    return () => {
      const reports = files.flatMap(({ scripts, source }) => scripts.map((script) => runScript(script, { source })));
      assert.ok(reports.length > 0 && reports.every(({ verdict }) => verdict === 'passed'));
      return reports.reduce((sum, { states }) => sum + states, 0);
    };
  },
  { warmUps: 2 },
);
report('states', `${first.result}, ${today.result}`);
reportRatio('states a second, today / first', today.result / today.seconds / (first.result / first.seconds), {
  atLeast: 2,
});
