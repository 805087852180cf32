/** The built command from its start to its end, checking one small file, beside the first release. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { besideFirstRelease, releasedPath } from './first-release.ts';
import { reportRatio } from './measure.ts';
import { card } from './sample-text.ts';

const [first, today] = await besideFirstRelease(
  'check of one card',
  ({ root }) => {
    const file = releasedPath('one-card.hell');
    writeFileSync(file, card(1));
    return () => void execFileSync(process.execPath, [path.join(root, 'dist', 'antehell.cjs'), 'check', file]);
  },
  // The work is another process's, so this one's processor time would not show it.
  { clock: 'wall', rounds: 15 },
);
reportRatio('speed, today / first', first.seconds / today.seconds, { atLeast: 1 });
