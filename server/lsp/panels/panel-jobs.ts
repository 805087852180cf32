/** The answers to the panels' requests. */
import { playByHand } from '../../analysis/timeline/hand-play.ts';
import type { Luck } from '../../analysis/timeline/luck.ts';
import type { Playable } from '../../analysis/timeline/subjects.ts';
import { momentAtLine, timelineOf, type Timeline } from '../../analysis/timeline/timeline.ts';
import type { CompiledFile } from '../../compiler/compiled-file.ts';
import { UnreadableFile } from '../../compiler/files/file-system.ts';
import { playView } from '../../render/board/play-view.ts';
import { playedScenario } from '../../source/played-scenario.ts';
import { timelineView } from '../../render/board/timeline-view.ts';
import type { JobContext } from '../jobs/messages.ts';
import { printedCardAt } from './card.ts';
import { sameSubject, type BoardParams, type PanelRequest, type PanelRequests, type Subject } from './protocol.ts';

type Input<Request extends PanelRequest> = PanelRequests[Request]['params'] & { readonly path: string };
type Result<Request extends PanelRequest> = PanelRequests[Request]['result'];

const FIRST_LUCK: Luck = { seed: 0, picks: {} };

/** Stepping asks again and again about one run. */
let lastRun: { readonly file: CompiledFile; readonly key: string; readonly timeline: Timeline } | undefined;

/** A file may be deleted while a panel shows it. */
function compiled(path: string, { workspace }: JobContext): CompiledFile | null {
  try {
    return workspace.compile(path);
  } catch (error) {
    if (error instanceof UnreadableFile) return null;
    throw error;
  }
}

function findSubject(file: CompiledFile | null, target: BoardParams['target']): Playable | undefined {
  const setups = file?.setups.map((setup) => ({ ...setup, kind: 'setup' as const })) ?? [];
  return [...setups, ...(file?.scripts ?? [])].find(({ kind, name, location: { range } }) =>
    'line' in target
      ? range.start.line <= target.line && target.line <= range.end.line
      : kind === target.kind && name === target.name,
  );
}

function nameOf({ kind, name }: Playable): Subject {
  return { kind, name };
}

function board({ path, target, moment, luck: given }: Input<'board'>, context: JobContext): Result<'board'> {
  const file = compiled(path, context);
  const subject = findSubject(file, target);
  if (!file || !subject) return null;
  if (!subject.runnable) return { subject: nameOf(subject), view: null };
  const luck = given && sameSubject(given.subject, subject) ? given : FIRST_LUCK;
  const key = JSON.stringify([subject.location.start, luck]);
  if (lastRun?.file !== file || lastRun.key !== key)
    lastRun = { file, key, timeline: timelineOf(subject, luck, context.checkpoint) };
  const { timeline } = lastRun;
  const wanted = moment ?? ('line' in target ? momentAtLine(timeline, target.line) : 0);
  return { subject: nameOf(subject), view: timelineView(timeline, wanted, subject, file) };
}

function play({ path, target, options, answers }: Input<'play'>, context: JobContext): Result<'play'> {
  const file = compiled(path, context);
  const subject = findSubject(file, target);
  if (!file || !subject) return null;
  if (!subject.runnable) return { subject: nameOf(subject), view: null, answers };
  const played = playByHand({ subject, options, answers, checkpoint: context.checkpoint });
  return { subject: nameOf(subject), view: playView(played, subject, file), answers: played.answers };
}

/** It goes under the subject's last line. A scenario plays whole phases, so one that is under way is finished. */
function playAsScenario(
  { path, target, options, answers }: Input<'playAsScenario'>,
  context: JobContext,
): Result<'playAsScenario'> {
  const file = compiled(path, context);
  const subject = findSubject(file, target);
  if (!file || !subject?.runnable) return null;
  const replay = { subject, options, answers, checkpoint: context.checkpoint };
  const played = playByHand(replay);
  const isUnderWay = played.prompt.kind === 'decision' || played.prompt.kind === 'chance';
  const text = playedScenario(isUnderWay ? playByHand({ ...replay, finishesPhase: true }) : played, subject, file);
  const { end } = subject.location.range;
  const rest = file.source.lineText(end.line).slice(end.character);
  const at = /^\s*\/\//.test(rest) ? { ...end, character: end.character + rest.length } : end;
  return { range: { start: at, end: at }, newText: `\n\n${text.trimEnd()}` };
}

async function card({ path, position }: Input<'card'>, context: JobContext): Promise<Result<'card'>> {
  const file = compiled(path, context);
  return file && (await printedCardAt(file, position, context.workspace));
}

export const PANEL_JOBS = { board, play, playAsScenario, card } as const;
