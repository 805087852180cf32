/** Exact odds of plain battles through the real engine, beside a calculation on bare counts. */
import assert from 'node:assert/strict';
import { bareCounts, exactBattle } from './exact-battle.ts';
import { inOwnProcesses, report, reportRatio, sideBySide } from './measure.ts';

const MOST_MEGABYTES = 500;

const [cold] = await inOwnProcesses({ '12 against 10, in a new process': () => exactBattle(12, 10)().states });
reportRatio(`peak memory / ${MOST_MEGABYTES} MB`, cold.peakMegabytes / MOST_MEGABYTES, { atMost: 1 });

for (const [red, blue, target] of [
  [8, 8, { atMost: 20 }],
  [12, 10, {}],
]) {
  // Long rounds give V8 time to optimise both cases.
  const [bare, engine] = await sideBySide(
    {
      [`${red} against ${blue}, bare counts`]: () => bareCounts(red, blue),
      [`${red} against ${blue}, the engine`]: exactBattle(red, blue),
    },
    { secondsPerRound: 1 },
  );
  const { chance, states } = engine.result;
  assert.ok(chance.equals(bare.result), 'The two fractions differ.');
  report('the same fraction for both', chance.toString(12));
  report(
    'states',
    `${states.toLocaleString('en')}, ${Math.round(states / engine.seconds).toLocaleString('en')} a second`,
  );
  reportRatio('engine / bare counts', engine.seconds / bare.seconds, target);
}
