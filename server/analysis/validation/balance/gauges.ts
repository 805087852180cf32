/** What is measured of each kind of card, and how closely. Chances are from 0 to 1, and lengths in turns. */
import type { EntrantKind } from './entrants.ts';

export type Gauge = 'win' | 'instant' | 'length' | 'leader';

interface Scale {
  /** A card is measured closely enough once its interval reaches no further than this to each side. */
  readonly closeEnough: number;
  /** The square of a large difference between two games. */
  readonly unit: number;
  /** Cards are meant to differ, so a set is never taken to be more even than this. */
  readonly leastSpread: number;
  /** Whether it rests on the judge. */
  readonly isJudged: boolean;
}

export const GAUGES: Readonly<Record<Gauge, Scale>> = {
  win: { closeEnough: 0.025, unit: 0.25, leastSpread: 0.015, isJudged: true },
  // It only serves to catch a card that hands over a circle.
  instant: { closeEnough: Infinity, unit: 1, leastSpread: 0.015, isJudged: false },
  leader: { closeEnough: 0.04, unit: 0.25, leastSpread: 0.02, isJudged: true },
  length: { closeEnough: 0.4, unit: 4, leastSpread: 0.2, isJudged: false },
};

export function gaugesOf(kind: EntrantKind): Gauge[] {
  return kind === 'hell' ? ['length', 'leader'] : kind === 'arcana' ? ['win', 'instant'] : ['win'];
}
