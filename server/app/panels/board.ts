/** The answers to the board panel's requests. A file may be deleted while it is shown. */
import { nameKey } from '../../../grammar/keys.ts';
import { stageAt } from '../../analysis/solver/course.ts';
import type { Book } from '../../analysis/timeline/book.ts';
import { Coach } from '../../analysis/timeline/coach.ts';
import { isSilent } from '../../analysis/timeline/folding.ts';
import { playByHand, suggestedMove } from '../../analysis/timeline/hand-play.ts';
import type { Luck } from '../../analysis/timeline/luck.ts';
import type { Playable } from '../../analysis/timeline/subjects.ts';
import { momentAtLine, timelineOf, type Timeline } from '../../analysis/timeline/timeline.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import type { GameEvent } from '../../engine/index.ts';
import { moveViews } from '../../render/board/move-views.ts';
import { playView } from '../../render/board/play-view.ts';
import { timelineView } from '../../render/board/timeline-view.ts';
import { playedScenario } from '../../source/played-scenario.ts';
import { Memo } from '../pool/memo.ts';
import type { JobContext } from '../pool/messages.ts';
import { sameSubject, type BoardParams, type Input, type Result, type Subject } from './requests.ts';

/** A published page has no threads and no disk, and has a book for each puzzle. */
export interface BoardContext extends Pick<JobContext, 'checkpoint'> {
  readonly workspace: Pick<JobContext['workspace'], 'compileIfThere' | 'isBase'>;
  readonly book?: Book;
}

const FIRST_LUCK: Luck = { seed: 0, picks: {} };

/** Stepping asks again and again about one run. */
const timelines = new Memo<Timeline>();

function declaredIn(file: CompiledFile): Playable[] {
  return [...file.setups.map((setup) => ({ ...setup, kind: 'setup' as const })), ...file.scripts];
}

function ordinalOf({ location }: Playable, file: CompiledFile): string {
  const all = declaredIn(file);
  return `${all.findIndex((each) => each.location.start === location.start) + 1} of ${all.length}`;
}

function findDeclared(file: CompiledFile, target: BoardParams['target']): Playable | undefined {
  const all = declaredIn(file);
  if ('line' in target)
    return all.find(({ location: { range } }) => range.start.line <= target.line && target.line <= range.end.line);
  return (
    all.find(({ kind, name }) => kind === target.kind && name === target.name) ??
    all.find(({ kind }, at) => kind === target.kind && `${at + 1} of ${all.length}` === target.ordinal)
  );
}

/** Of a scenario that varies, the case that is asked for, or else the first. */
function findSubject(file: CompiledFile | null, target: BoardParams['target'], last?: Subject): Playable | undefined {
  const found = file ? findDeclared(file, target) : undefined;
  if (found?.kind !== 'scenario') return found;
  const wanted = 'line' in target ? last?.name === found.name && last.case : target.case;
  return { ...found, ...found.variation?.cases.find((each) => each.case?.name === wanted) };
}

function nameOf(subject: Playable, file: CompiledFile): Subject {
  const named = { kind: subject.kind, name: subject.name, ordinal: ordinalOf(subject, file) };
  if (subject.kind !== 'scenario' || !subject.variation) return named;
  const cases = subject.variation.cases.flatMap((each) => each.case?.name ?? []);
  return { ...named, case: subject.case?.name, cases };
}

/** An error may hide a scenario's cases, and the one that was chosen outlasts it. */
function faulty(subject: Playable, file: CompiledFile, asked: Subject | undefined): Subject {
  return asked?.case !== undefined && asked.name === subject.name ? asked : nameOf(subject, file);
}

export function board(
  { path, target, last, moment, luck: given }: Input<'board'>,
  context: BoardContext,
): Result<'board'> {
  const file = context.workspace.compileIfThere(path);
  const subject = findSubject(file, target, last);
  if (!file || !subject) return null;
  if (!subject.runnable) return { subject: faulty(subject, file, 'line' in target ? last : target), view: null };
  const luck = given && sameSubject(given.subject, nameOf(subject, file)) ? given : FIRST_LUCK;
  const timeline = timelines.of(file, [subject.location.start, nameOf(subject, file).case, luck], () =>
    timelineOf(subject, luck, context.checkpoint, (each) => context.workspace.isBase(each)),
  );
  const wanted = moment ?? ('line' in target ? momentAtLine(timeline, target.line) : 0);
  return { subject: nameOf(subject, file), view: timelineView(timeline, wanted, subject, file) };
}

export function play({ path, target, options, answers }: Input<'play'>, context: BoardContext): Result<'play'> {
  const file = context.workspace.compileIfThere(path);
  const subject = findSubject(file, target);
  if (!file || !subject) return null;
  // While a name is being typed it may be another's, whose game must not be taken for this one's.
  const isTaken = declaredIn(file).filter(({ name }) => nameKey(name) === nameKey(subject.name)).length > 1;
  if (!subject.runnable || (isTaken && !('line' in target) && target.name !== subject.name))
    return { subject: 'line' in target ? nameOf(subject, file) : target, view: null, answers };
  const coach = context.book && subject.kind === 'puzzle' ? new Coach(subject, context.book) : undefined;
  const replay = { subject, options, answers, checkpoint: context.checkpoint, coach };
  const played = playByHand(replay);
  return { subject: nameOf(subject, file), view: playView(played, replay, file), answers: played.answers };
}

export function suggest(
  { path, target, options, answers }: Input<'suggest'>,
  context: BoardContext,
): Result<'suggest'> {
  const file = context.workspace.compileIfThere(path);
  const subject = findSubject(file, target);
  if (!file || !subject?.runnable) return null;
  const played = playByHand({ subject, options, answers, checkpoint: context.checkpoint });
  if (played.wasRewound || played.prompt.kind !== 'decision') return null;
  const { state, prompt } = played;
  return moveViews(prompt.decision, [suggestedMove(state, prompt.decision, options.seed)], state, file)[0] ?? null;
}

/** Whether a reader of the scenario would take it for something that was played. */
function isDeed(event: GameEvent): boolean {
  return (
    event.kind === 'die' || (event.kind === 'move' && !isSilent(event) && !['rest', 'finish'].includes(event.move.verb))
  );
}

/** It goes under the subject's last line. A scenario plays whole phases, so one that is under way is finished. */
export function playAsScenario(
  { path, target, options, answers }: Input<'playAsScenario'>,
  context: BoardContext,
): Result<'playAsScenario'> {
  const file = context.workspace.compileIfThere(path);
  const subject = findSubject(file, target);
  if (!file || !subject?.runnable) return null;
  const replay = { subject, options, answers, checkpoint: context.checkpoint };
  const played = playByHand(replay);
  const isUnderWay = ['decision', 'chance', 'thinking'].includes(played.prompt.kind);
  const whole = isUnderWay
    ? playByHand({ ...replay, answers: played.answers, finishes: stageAt(played.state) })
    : played;
  const text = playedScenario(whole, subject, file, whole.events.slice(played.events.length).some(isDeed));
  const { end } = subject.location.range;
  const rest = file.source.lineText(end.line).slice(end.character);
  const at = /^\s*\/\//.test(rest) ? { ...end, character: end.character + rest.length } : end;
  return { range: { start: at, end: at }, newText: `\n\n${text.trimEnd()}` };
}
