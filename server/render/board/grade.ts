/** Tells a reader whether the plan was the best, whatever the dice did. */
import { CERTAIN, compare, isExact, NEVER } from '../../analysis/solver/position.ts';
import type { Grade } from '../../analysis/timeline/coach.ts';
import { capital } from '../../text/english.ts';
import { percent } from '../results/chances.ts';
import { labelOf } from './move-views.ts';

export function gradeInWords(grade: Grade, isGoalReached: boolean): string {
  if (grade.kind === 'unknown') return 'Whether your plan was the best could not be worked out.';
  if (grade.kind === 'untried') return 'Chance ended it before you had a choice. Try again.';
  if (grade.kind === 'impossible') return 'No plan can reach this goal.';
  if (grade.kind !== 'slip')
    return isGoalReached
      ? 'Your plan was the best there is.'
      : 'Your plan was the best there is, but luck was against it.';
  const { made, before, after } = grade;
  const isNear = compare(after.high, before.low.mul(9, 10)) > 0;
  const bound = isNear ? 'wins less often' : `wins at most ${percent(after.high)}`;
  const wins = compare(after.high, NEVER) === 0 ? 'cannot win' : isExact(after) ? `wins ${percent(after.high)}` : bound;
  const better =
    compare(before.low, CERTAIN) === 0
      ? 'there is a certain one'
      : `the best wins ${isExact(before) ? '' : 'at least '}${percent(before.low)}`;
  const line = `${made.isAfterChance ? 'from where chance had left you, ' : ''}this line ${wins}; ${better}.`;
  const slip = `The first slip was: ${labelOf(made.state, made.decision, made.move)}.`;
  return `${isGoalReached ? `You won, but ${line}` : capital(line)} ${slip}`;
}
