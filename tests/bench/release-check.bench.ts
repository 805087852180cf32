/** Parsing and checking a file of 1,000 lines, beside the first release. */
import assert from 'node:assert/strict';
import { besideFirstRelease } from './first-release.ts';
import { reportRatio } from './measure.ts';
import { sampleFile } from './sample-text.ts';

const text = sampleFile(1000);
const [first, today] = await besideFirstRelease(
  '1,000 lines',
  ({ compileText }) =>
    () =>
      compileText(text).diagnostics,
  {
    warmUps: 30,
    rounds: 15,
  },
);
assert.deepEqual([first.result, today.result], [[], []]);
reportRatio('speed, today / first', first.seconds / today.seconds, { atLeast: 1 });
