/** Durations: "for this turn and the next 2", "at the start of each of the next 3 Soul Phases". */
import type { Statement } from '../../../grammar/syntax/index.ts';
import type { Duration } from '../../compiler/cards/durations.ts';
import { capital, plural } from '../../text/english.ts';
import { counted } from './amounts.ts';
import type { Discourse } from './discourse.ts';

function periodOf({ phase, period }: Duration): string {
  return phase ? `${capital(phase.key)} Phase` : period;
}

function countOf(story: Discourse, { duration: { count } }: Duration): number | null {
  const number = count === undefined ? 1 : story.numberOf(count);
  return number === null ? null : Math.floor(number);
}

/** Players could count from this turn or from the next, so the words always say which. */
export function tellDuration(story: Discourse, event: Duration): string {
  const [period, count] = [periodOf(event), countOf(story, event)];
  if (event.period === 'round')
    return `for ${counted(story, event.duration.count, period)} of battle, counting any that is under way`;
  if (count === null || count < 1) {
    const start = event.next ? 'the next' : event.phase ? 'any that is under way' : 'this one';
    return `for ${counted(story, event.duration.count, period)}, starting with ${start}`;
  }
  if (event.next) return count === 1 ? `during the next ${period}` : `during the next ${count} ${plural(period)}`;
  if (event.phase) return `for ${counted(story, event.duration.count, period)}, counting any that is under way`;
  return count === 1
    ? `for the rest of this ${period}`
    : `for this ${period} and the next${count > 2 ? ` ${count - 1}` : ''}`;
}

/** One opening for a duration and its only trigger, where that waits for an edge of the very periods that are counted. */
export function atEachOf(story: Discourse, event: Duration, lines: readonly Statement[]): string | null {
  const [only] = lines;
  const count = countOf(story, event);
  if (!event.next || count === null || count < 1 || lines.length > 1 || only?.kind !== 'on') return null;
  const { event: moment } = only;
  if (moment.kind !== 'boundary' || moment.where || only.oncePerTurn) return null;
  if (moment.period !== event.period || moment.phase?.word !== event.phase?.word) return null;
  if (
    only.body.lines.some(({ kind }) => kind === 'oncePerTurn') ||
    only.body.lines.some((line) => 'oncePerTurn' in line && line.oncePerTurn)
  )
    return null;
  const period = periodOf(event);
  return `at the ${moment.edge} of ${count === 1 ? `the next ${period}` : `each of the next ${count} ${plural(period)}`}`;
}
