/** The cards whose worth the bots' play does not show. */
import { walk } from '../../../../grammar/walk.ts';
import type { Subject } from '../faults/subject.ts';
import type { Measurement } from './ledger.ts';

export type BlindSpot = 'knowledge' | 'bluff' | 'shunned';

/** The share of its games below which a card counts as never cast. */
const SELDOM: number = 0.03;

export function blindSpotOf({ code, arcana }: Subject, { pairs, uses }: Measurement): BlindSpot | null {
  const spots: BlindSpot[] = [];
  for (const { declaration } of code) {
    walk(declaration, (node) => {
      if (node.kind === 'reveal' || node.kind === 'reorder') spots.push('knowledge');
      if (node.kind === 'choose' && 'secretly' in node && node.secretly) spots.push('bluff');
    });
  }
  return spots[0] ?? (arcana !== null && uses.cast < SELDOM * pairs ? 'shunned' : null);
}
