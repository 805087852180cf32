/** "Try this card": a scenario in which the card works, or else one that shows its fault. */
import { DEFAULT_SETTINGS } from '../analysis/validation/defaults.ts';
import { Roster } from '../analysis/validation/roster.ts';
import { findTryout } from '../analysis/validation/tryout.ts';
import { Workbench } from '../analysis/validation/workbench.ts';
import type { CardSymbol } from '../compiler/names/kinds.ts';
import { freeScriptName } from '../source/script-name.ts';
import { writeTryout } from '../source/tryout.ts';
import type { JobContext } from './pool/messages.ts';
import { Reproducer } from './validation/reproducer.ts';

interface TryoutOrder {
  readonly path: string;
  readonly card: string;
  readonly kind: CardSymbol['kind'];
}

/** With neither, no position was found in which the card does anything. */
export interface Tryout {
  readonly scenario: string | null;
  /** The title of what goes wrong. */
  readonly fault: string | null;
}

/** Its progress runs from 0 to 1. */
export function tryout(
  { path, card, kind }: TryoutOrder,
  { workspace, report }: Pick<JobContext<number>, 'workspace' | 'report'>,
): Tryout {
  const file = workspace.compile(path);
  const symbol = file.lookup(card, [kind]);
  if (symbol === null) return { scenario: null, fault: null };
  const { recording, failing } = findTryout(file, symbol, (done, most) => report(done / most));
  if (recording)
    return { scenario: writeTryout(file, symbol, freeScriptName(file, `Try ${card}`), recording), fault: null };
  const reproducer = new Reproducer(workspace, new Workbench(new Roster(file), DEFAULT_SETTINGS));
  const fault = reproducer.faultIn(failing);
  return { scenario: fault?.scenario ?? null, fault: fault?.diagnostic.title ?? null };
}
