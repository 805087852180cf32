/** The magazine's drafts and the endings of real games, at the default budget, on two cores. It takes 20 minutes. */
import { openWorkspace } from '../../server/app/disk.ts';
import { packagePath } from '../../server/app/package-root.ts';
import { script } from '../../server/app/script-job.ts';
import { CLOCKS, peakMegabytes, report, reportRatio, reportShare } from './measure.ts';

const workspace = openWorkspace();

async function solveAll(path, advises = false) {
  const results = [];
  for (const name of workspace.filesUnder(packagePath('tests', path))) {
    for (const index of workspace.compile(name).scripts.keys()) {
      const start = CLOCKS.wall();
      let first = Infinity;
      const onProgress = ({ soFar }) => soFar && (first = Math.min(first, CLOCKS.wall() - start));
      const result = await script({ path: name, index, advises, helpers: 1 }, { workspace, report: onProgress });
      const seconds = CLOCKS.wall() - start;
      first = Math.min(first, seconds);
      report(
        `${name.slice(-8, -5)} ${result.name}`,
        `a plan in ${first.toFixed(1)} s, ${seconds.toFixed(0)} s and ${result.states} states in all: ${result.summary}`,
      );
      results.push({ ...result, first, seconds, gap: result.best.high - result.best.low });
    }
  }
  return results;
}

const drafts = await solveAll('acceptance/magazine.hell', true);
await solveAll('bench/defenders.hell');
const endings = await solveAll('acceptance/endings');
const count = (all, test) => [all.filter(test).length, all.length];
const named = (wanted) => endings.filter(({ name }) => name === wanted);

reportShare(
  'of the first three drafts, passed or failed',
  ...count(drafts.slice(0, 3), ({ verdict }) => verdict !== 'unknown'),
  { atLeast: 1 },
);
reportShare('drafts whose best is exact', ...count(drafts, ({ gap }) => gap === 0));
reportRatio(
  'the slowest of the first three / 60 s',
  Math.max(...drafts.slice(0, 3).map(({ seconds }) => seconds)) / 60,
  { atMost: 1 },
);
reportShare('unopposed endings that are decided', ...count(named('Unopposed'), ({ gap }) => gap === 0));
reportShare('unopposed endings within 5 points', ...count(named('Unopposed'), ({ gap }) => gap <= 0.05), {
  atLeast: 8 / 12,
});
reportShare('defended endings within 20 points', ...count(named('Defended'), ({ gap }) => gap <= 0.2));
reportRatio('the latest first plan / 10 s', Math.max(...endings.map(({ first }) => first)) / 10, { atMost: 1 });
reportRatio('peak memory / 2 GB', peakMegabytes() / 2048, { atMost: 1 });
