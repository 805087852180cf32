/** What exercising a card showed about it, and what its author has waived. */
import { nameKey } from '../../../grammar/keys.ts';
import type { Waiver } from '../../compiler/cards/card-record.ts';
import type { CardSymbol } from '../../compiler/names/kinds.ts';
import type { Exercise } from './faults/exercise.ts';

export type Idleness = 'never-cast' | 'no-effect';

export function waiversOf({ record }: CardSymbol, code: string): Waiver[] {
  return record.waivers.filter(({ finding }) => nameKey(finding) === code);
}

/** `games` is in how many bot games its code ran. */
export function idlenessOf(isArcana: boolean, exercise: Exercise, games: number): Idleness | null {
  if (exercise.sightings.some(({ own }) => own)) return null;
  if (isArcana && exercise.played === 0) return games === 0 ? 'never-cast' : null;
  return exercise.acts && exercise.changed === 0 ? 'no-effect' : null;
}
