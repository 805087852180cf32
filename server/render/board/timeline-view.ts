/** One moment of a timeline, with the rows round it. */
import type { Reading } from '../../analysis/scenario/readings.ts';
import type { Playable } from '../../analysis/timeline/subjects.ts';
import { MAX_MOMENTS, type Moment, type Timeline } from '../../analysis/timeline/timeline.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { QuestionLine } from '../../compiler/scripts/model.ts';
import type { Table } from '../../engine/index.ts';
import { valueInWords } from '../../source/names.ts';
import { counted, listed } from '../../text/english.ts';
import { refusalInWords } from '../play/refusals.ts';
import { faultDiagnostic } from '../results/faults.ts';
import { partInWords, reasonInWords } from '../results/why-not.ts';
import { chanceView, eventRow, placesOf, withArrows } from './log.ts';
import { positionView } from './position.ts';
import type { LogRow, TimelineView } from './views.ts';

/** How many rows go out on each side of the moment that is shown. */
const REACH: number = 100;

/** Odds speak of all runs, so this one can neither pass nor fail them. */
function questionRow(table: Table, { kind, question, text }: QuestionLine, { values, failed }: Reading): LogRow {
  const [first = ''] = values.map((value) => valueInWords(table, value));
  if (question.kind === 'measured') {
    const parts = values.map((value) =>
      typeof value === 'boolean'
        ? value
          ? 'it happened'
          : 'it did not happen'
        : `the value was ${valueInWords(table, value)}`,
    );
    return { kind: 'event', text, detail: `is about all runs together. In this one, ${listed(parts, 'and')}.` };
  }
  if (kind === 'show') return { kind: 'event', text, detail: first };
  return failed < 0 ? { kind: 'passed', text } : { kind: 'failed', text, detail: first && `it is ${first}` };
}

function rowOf(moment: Moment, subject: Playable): LogRow {
  const { state } = moment;
  switch (moment.kind) {
    case 'start': {
      const isDefended = subject.kind === 'puzzle' && subject.solution !== null && subject.opponents === 'best';
      return { kind: 'phase', text: 'Start', detail: isDefended ? 'the solution, against default answers' : undefined };
    }
    case 'cut':
      return { kind: 'phase', text: `The timeline stops after ${counted(MAX_MOMENTS, 'step')}` };
    case 'events':
      return { ...eventRow(state.table, moment.events), forks: (moment.fork?.fork.classes.length ?? 0) > 1 };
    case 'refused': {
      const { move, decision, refusals } = moment;
      const detail = refusals.map((refusal) => refusalInWords(state, decision, move.move, refusal))[0];
      return { kind: move.mode === 'cannot' ? 'passed' : 'event', text: withArrows(move.text), detail };
    }
    case 'question':
      return questionRow(state.table, moment.question, moment.reading);
    case 'missed': {
      const { part, miss } = moment;
      const text = `${part.origin.card}, line ${part.origin.line}: ${partInWords(part)}`;
      return { kind: 'missed', text, detail: reasonInWords(state.table, part, miss) };
    }
    case 'fault': {
      const { title, explanation } = faultDiagnostic(moment.fault, subject.nameLocation);
      return { kind: 'failed', text: title, detail: explanation };
    }
    case 'goal':
      return moment.holds
        ? { kind: 'passed', text: 'The goal is reached' }
        : { kind: 'failed', text: 'The goal is missed' };
  }
}

function forkView(moment: Moment): TimelineView['fork'] {
  if (moment.kind !== 'events' || moment.fork === null || moment.fork.fork.classes.length < 2) return null;
  const { fork, index, taken } = moment.fork;
  // Of like cards, the first stands for all.
  const shown = fork.kind === 'pick' ? fork.classes.find((alike) => alike.includes(taken))?.[0] : taken;
  return { ...chanceView(moment.state.table, fork), index, taken: shown ?? taken };
}

export function timelineView(
  timeline: Timeline,
  wanted: number,
  subject: Playable,
  file: CompiledFile,
): TimelineView | null {
  const { moments, hasForks } = timeline;
  const at = Math.max(0, Math.min(moments.length - 1, wanted));
  const moment = moments[at];
  if (moment === undefined) return null;
  const first = Math.max(0, at - REACH);
  const marked = moment.kind === 'events' ? placesOf(moment.events[0], moment.state) : [];
  return {
    position: positionView(moment.state, subject, file, marked),
    at,
    count: moments.length,
    rows: moments.slice(first, at + REACH + 1).map((each) => rowOf(each, subject)),
    first,
    line: moment.line,
    fork: forkView(moment),
    hasForks,
  };
}
