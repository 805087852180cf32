/** The cards whose worth the bots' play does not show. */
import { walk } from '../../../../grammar/walk.ts';
import type { Subject } from '../faults/subject.ts';
import { FEWEST_PAIRS, type Measurement } from './ledger.ts';

export type BlindSpot = 'knowledge' | 'bluff' | 'steering' | 'untried' | 'uncast';

/** The share of its games below which a spell counts as never tried. */
const SELDOM: number = 0.03;

export function blindSpotOf(
  { code, arcana }: Subject,
  { pairs, tries, uses }: Pick<Measurement, 'pairs' | 'tries' | 'uses'>,
): BlindSpot | null {
  const spots: BlindSpot[] = [];
  for (const { declaration } of code) {
    walk(declaration, (node) => {
      if (node.kind === 'reveal' || node.kind === 'reorder') spots.push('knowledge');
      if (node.kind === 'choose' && 'secretly' in node && node.secretly) spots.push('bluff');
      if (node.kind === 'steer' && arcana !== null) spots.push('steering');
    });
  }
  if (spots[0] !== undefined || arcana === null) return spots[0] ?? null;
  if (pairs < FEWEST_PAIRS) return uses.cast === 0 ? 'uncast' : null;
  return tries.games < SELDOM * pairs ? 'untried' : null;
}
