import { outcomeOf, setupOf, type Outcome, type Series } from '../analysis/games/series.ts';
import type { Setup } from '../engine/index.ts';
import { Memo } from './pool/memo.ts';
import type { JobContext } from './pool/messages.ts';

const setups = new Memo<Setup>();

export function game({ path, series }: { path: string; series: Series }, { workspace, index }: JobContext): Outcome {
  const file = workspace.compile(path);
  const setup = setups.of(file, series.start, () => setupOf(file, series));
  return outcomeOf(setup, series, index);
}
