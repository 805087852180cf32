/** The ladder with the defaults, on three seeds, and beside the first release. */
import assert from 'node:assert/strict';
import { packagePath } from '../../server/app/package-root.ts';
import { releasedPath } from './first-release.ts';
import { report, reportRatio, reportShare } from './measure.ts';
import { validateCommand } from './validate-command.ts';

const LADDER = packagePath('tests', 'acceptance', 'ladder.hell');
/** In each, the first does strictly more than the second. */
const RUNGS = [
  ['Three Favours', 'One Favour'],
  ['Fifteen Souls', 'Three Souls'],
  ['Three Souls', 'Bad Bargain'],
  ['Massacre', 'Assassin'],
];

const first = validateCommand([LADDER], releasedPath());
report('the first release', `${first.seconds.toFixed(0)} s, ${first.megabytes.toFixed(0)} MB`);

for (const seed of [1, 2, 3]) {
  const { cards, found, seconds, megabytes } = validateCommand([LADDER, '--seed', String(seed)]);
  const worth = Object.fromEntries(cards.map(({ name, balance }) => [name, balance.readings[0].change]));
  report(`seed ${seed}`, `${seconds.toFixed(0)} s, ${megabytes.toFixed(0)} MB; ${found.join(', ')}`);
  report(
    '  points',
    Object.entries(worth)
      .map(([name, { mean }]) => `${name} ${(100 * mean).toFixed(1)}`)
      .join(', '),
  );
  reportRatio(
    '  the widest interval, to ±2.5 points',
    Math.max(...Object.values(worth).map(({ low, high }) => high - low)) / 0.05,
    { atMost: 1 },
  );
  reportRatio('  time, to the first release', seconds / first.seconds, { atMost: 3 });
  reportRatio('  memory, to 500 MB', megabytes / 500, { atMost: 1 });
  const wanted = ['Three Favours: too-strong', 'Patronage: too-strong', 'Bad Bargain: too-weak'];
  reportShare('  the three outliers that are found', wanted.filter((each) => found.includes(each)).length, 3, {
    atLeast: 1,
  });
  for (const [more, less] of RUNGS)
    assert.ok(worth[more].high >= worth[less].low, `${more} ranks clearly below ${less}`);
  assert.deepEqual(worth['Fifteen Souls'], worth['Fifteen Again']);
  if (seed > 1) continue;
  const one = validateCommand([LADDER, '--only', 'Patronage']);
  report('  Patronage alone', `${one.seconds.toFixed(0)} s`);
  reportRatio('  that, to the whole ladder', one.seconds / seconds, { atMost: 1 / 3 });
}
