/** The time to prove each puzzle as `antehell test` does, and the solver beside plain exhaustive search. */
import assert from 'node:assert/strict';
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import type { Puzzle } from '../../server/compiler/scripts/model.ts';
import type { ScriptReport } from '../../server/render/results/report.ts';
import { runScript } from '../../server/app/run-script.ts';
import { solved } from '../analysis/solver/support.ts';
import { puzzleCourse, treeOf } from '../oracle/tree.ts';
import { chanceOf } from '../oracle/value.ts';
import { peakMegabytes, report, reportRatio, sideBySide } from './measure.ts';

const SETS = [
  ['tests/acceptance/puzzles.hell', 1],
  ['scenarios/puzzles', 10],
] as const;

/** These take seconds each, so they are timed once. */
const FULL_BOARD = packagePath('scenarios', 'puzzles', '4-full-board.hell');

const workspace = openWorkspace();
for (const [path, mostSeconds] of SETS) {
  const files = workspace
    .filesUnder(packagePath(path))
    .flatMap((file) => (file === FULL_BOARD ? [] : workspace.compile(file)));
  const cases = files.flatMap(({ scripts, source }) =>
    scripts.map((each) => [each.name, () => runScript(each, { source })]),
  );
  const timings = await sideBySide(Object.fromEntries(cases), { rounds: 3, secondsPerRound: 0.05 });
  const reports = timings.map(({ result }) => result as ScriptReport);
  assert.ok(reports.every(({ verdict }) => verdict === 'passed'));
  const states = reports.reduce((sum, each) => sum + each.states, 0);
  const seconds = timings.map((timing) => timing.seconds);
  const rate = Math.round(states / seconds.reduce((sum, each) => sum + each));
  report(`states in ${path}`, `${states.toLocaleString('en')}, ${rate.toLocaleString('en')} a second`);
  reportRatio(`the slowest / ${mostSeconds} s`, Math.max(...seconds) / mostSeconds, { atMost: 1 });
}
const { scripts: large, source } = workspace.compile(FULL_BOARD);
for (const puzzle of large) {
  const start = performance.now();
  const { verdict, states } = runScript(puzzle, { source });
  assert.equal(verdict, 'passed');
  report(puzzle.name, `${states.toLocaleString('en')} states, ${((performance.now() - start) / 1000).toFixed(0)} s`);
}
report('peak memory', `${Math.round(peakMegabytes())} MB`);

const purse = workspace.compile(packagePath(SETS[0][0])).scripts[0] as Puzzle;
const [plain, pruned] = await sideBySide({
  [`${purse.name}, plain exhaustive search`]: () =>
    chanceOf(treeOf(puzzleCourse({ ...purse, solution: null }), Infinity), purse.goal.holds),
  [`${purse.name}, the solver`]: () => solved(purse).best.low.valueOf(),
});
assert.ok(Math.abs(Number(plain.result) - Number(pruned.result)) < 1e-9, 'The two chances differ.');
reportRatio('plain search / the solver', plain.seconds / pruned.seconds);
