/** The cards whose worth the bots' play does not show. */
import { walk } from '../../../../grammar/walk.ts';
import type { Subject } from '../faults/subject.ts';
import { FEWEST_PAIRS, type Measurement } from './ledger.ts';

export type BlindSpot = 'knowledge' | 'bluff' | 'untried';

/** The share of its games below which a spell counts as never tried. */
const SELDOM: number = 0.03;

export function blindSpotOf(
  { code, arcana }: Subject,
  { pairs, tries }: Pick<Measurement, 'pairs' | 'tries'>,
): BlindSpot | null {
  const spots: BlindSpot[] = [];
  for (const { declaration } of code) {
    walk(declaration, (node) => {
      if (node.kind === 'reveal' || node.kind === 'reorder') spots.push('knowledge');
      if (node.kind === 'choose' && 'secretly' in node && node.secretly) spots.push('bluff');
    });
  }
  return spots[0] ?? (arcana !== null && pairs >= FEWEST_PAIRS && tries.games < SELDOM * pairs ? 'untried' : null);
}
