/** What exercising a card proved about it. */
import type { Exercise } from './faults/exercise.ts';

export type Idleness = 'never-cast' | 'no-effect';

/** `games` is in how many bot games its code ran. */
export function idlenessOf(isArcana: boolean, exercise: Exercise, games: number): Idleness | null {
  if (exercise.sightings.some(({ own }) => own)) return null;
  if (isArcana && exercise.played === 0) return games === 0 ? 'never-cast' : null;
  return exercise.acts && exercise.changed === 0 ? 'no-effect' : null;
}
