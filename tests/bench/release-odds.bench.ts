/** The exact odds of a battle of 12 legions against 10, beside the first release. */
import assert from 'node:assert/strict';
import { battleText } from './exact-battle.ts';
import { besideFirstRelease } from './first-release.ts';
import { reportRatio } from './measure.ts';

const [first, today] = await besideFirstRelease(
  '12 against 10',
  ({ compileText, investigate }) => {
    const [scenario] = compileText(battleText(12, 10)).scripts;
    return () => investigate(scenario).method;
  },
  { warmUps: 12, rounds: 15 },
);
assert.deepEqual([first.result, today.result], ['exact', 'exact']);
reportRatio('speed, today / first', first.seconds / today.seconds, { atLeast: 1 });
