/** Changes when the base set's rules do, or the way in which experts play and are judged. */
import { createHash } from 'node:crypto';
import { entrantsOf } from '../../server/analysis/validation/balance/entrants.ts';
import { openingOf } from '../../server/analysis/validation/balance/forks.ts';
import { Deal } from '../../server/analysis/validation/balance/paired-games.ts';
import { rulesOf } from '../../server/analysis/validation/versions.ts';
import type { CompiledFile } from '../../server/compiler/compiled-file.ts';
import { CARD_KINDS } from '../../server/compiler/names/kinds.ts';

/** One card in so many plays a pair of games. */
const STRIDE: number = 12;

/** `file` has nothing but the base set. */
export function fingerprintOf(file: CompiledFile, players: number): string {
  const { baseContent } = file;
  const opening = openingOf(baseContent, baseContent, players);
  const changes = entrantsOf(baseContent).flatMap((def, at) => {
    const pair = at % STRIDE === 0 ? new Deal(opening, baseContent, 1, at / STRIDE).pair([def], at % players) : null;
    return pair && 'changes' in pair ? Object.values(pair.changes).map((change) => change.toFixed(4)) : [];
  });
  const copies = [...baseContent.arcana, ...baseContent.hell].map((def) => def.copies);
  const rules = file.visible(CARD_KINDS).map(rulesOf).sort();
  return createHash('sha256')
    .update(JSON.stringify([rules, copies, changes]))
    .digest('hex')
    .slice(0, 16);
}
