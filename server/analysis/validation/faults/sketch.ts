/** What the parts of a generated position are drawn from. */
import type { CardSymbol } from '../../../compiler/names/kinds.ts';
import type { Seat } from '../../../engine/index.ts';
import type { Library } from './company.ts';
import type { Genes, Whim } from './genes.ts';
import type { Subject } from './subject.ts';

export interface Sketch {
  readonly subject: Subject;
  readonly library: Library;
  readonly genes: Genes;
  readonly seats: readonly Seat[];
  /** The subject, then its company. */
  readonly cards: readonly CardSymbol[];
}

/** The seat that holds the subject. */
export const HOLDER: Seat = 0;

/** Often none, mostly a few, and at times a great many or a number that the card itself speaks of. */
export function amountFor({ subject }: Sketch, luck: Whim, usual: number, most: number): number {
  const roll = luck.below(10);
  if (roll < 2) return 0;
  if (roll === 2) return luck.pick([most, luck.between(0, most), luck.between(0, most)]);
  const near = roll < 5 ? luck.pick(subject.clues.numbers) : undefined;
  if (near === undefined || near > most) return luck.between(1, usual);
  return Math.max(0, Math.min(most, near + luck.between(-1, 2)));
}

/** Who gets one of the trial's cards. */
export function seatFor({ subject, seats }: Sketch, luck: Whim, def: unknown): Seat {
  return def === subject.identity || subject.partner !== undefined || luck.oneIn(3) ? HOLDER : luck.below(seats.length);
}
