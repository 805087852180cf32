/** How far a phase's block has been used: which line answers a decision, and when a question is read. */
import type { BlockLine, MoveLine } from '../../compiler/scripts/model.ts';
import {
  answers,
  copyState,
  isBecause,
  isLegal,
  pendingDecision,
  refusalsOf,
  sameValue,
  traitsOf,
} from '../../engine/index.ts';
import type { Decision, Move, Refusal, State, Verb } from '../../engine/index.ts';
import type { Fault } from './faults.ts';

export interface Cursor {
  /** By line: how many of its dice or draws are used, or 1 for a move that is used or a question that is read. */
  readonly used: readonly number[];
  /** The `conspire playing` line whose card has yet to be played, or -1. */
  readonly plotting: number;
  /** How long the agenda was beneath the decision of the move that is resolving, or -1. */
  readonly floor: number;
}

/** What came of putting a line to a decision. With no move and no fault, the decision is still open. */
export interface Answer {
  readonly cursor: Cursor;
  readonly line: MoveLine | null;
  readonly move: Move | null;
  readonly refusals: readonly Refusal[];
  readonly fault: Fault | null;
}

/** What a player may say in the middle of a daemon's action. */
const OWNERS_VERBS: ReadonlySet<Verb> = new Set(['finish', 'continue', 'halt', 'play']);

/** It belongs to the move before it. */
function followsUp(decision: Decision): boolean {
  const { role } = traitsOf(decision);
  return role !== 'own' && role !== 'aside';
}

export function isOptional({ mode }: MoveLine): boolean {
  return mode === 'try' || mode === 'always';
}

export function openBlock(lines: readonly BlockLine[]): Cursor {
  return { used: lines.map(() => 0), plotting: -1, floor: -1 };
}

export function advanced(cursor: Cursor, index: number): Cursor {
  return { ...cursor, used: cursor.used.with(index, (cursor.used[index] ?? 0) + 1) };
}

function sizeOf(line: BlockLine): number {
  return line.kind === 'dice' ? line.faces.length : line.kind === 'draws' ? line.picks.length : 1;
}

/** Whether something of a line is unused, and any `if` that it is under holds. */
export function isWaiting(line: BlockLine, used: number | undefined, state: State): boolean {
  return (used ?? 0) < sizeOf(line) && (line.guard === null || line.guard(state));
}

export function hasMovesLeft(lines: readonly BlockLine[], { used, plotting }: Cursor): boolean {
  return plotting >= 0 || lines.some((line, at) => line.kind === 'move' && line.mode !== 'always' && used[at] === 0);
}

function isActor({ actor, move }: MoveLine, state: State, decision: Decision): boolean {
  if (typeof actor === 'number') {
    return actor === decision.seat && (!('daemon' in decision) || OWNERS_VERBS.has(move.verb));
  }
  if ('daemon' in decision) return sameValue(actor, decision.daemon);
  return [...state.track, ...state.eliminated].some(
    ({ def, owner }) => owner === decision.seat && sameValue(def, actor),
  );
}

/** The index of the line that a decision takes, or -1. */
export function lineFor(lines: readonly BlockLine[], cursor: Cursor, state: State, decision: Decision): number {
  const plotter = lines[cursor.plotting];
  if (decision.kind === 'plot' && plotter?.kind === 'move' && isActor(plotter, state, decision)) return cursor.plotting;
  return lines.findIndex(
    (line, at) =>
      line.kind === 'move' &&
      cursor.used[at] === 0 &&
      (decision.closed !== true || line.mode === 'cannot') &&
      isActor(line, state, decision) &&
      answers(state, decision, line.move) &&
      isWaiting(line, 0, state) &&
      (line.mode !== 'always' || (decision.idle !== true && isLegal(state, decision, line.move))),
  );
}

function breachOf(
  { mode, because }: MoveLine,
  refusals: readonly Refusal[],
): 'illegal-move' | 'legal-move' | 'wrong-reason' | null {
  if (mode !== 'cannot') return mode === 'plain' && refusals.length > 0 ? 'illegal-move' : null;
  if (refusals.length === 0) return 'legal-move';
  return because === null || refusals.some((refusal) => isBecause(refusal, because)) ? null : 'wrong-reason';
}

/** Uses up the line at `index`, which `lineFor` gave. */
export function takeLine(
  lines: readonly BlockLine[],
  cursor: Cursor,
  index: number,
  state: State,
  decision: Decision,
): Answer {
  const line = lines[index];
  if (line?.kind !== 'move') return { cursor, line: null, move: null, refusals: [], fault: null };
  const plot = line.move.verb === 'conspire' ? line.move.playing : null;
  const isPlot = index === cursor.plotting;
  const move: Move = isPlot ? { verb: 'play', card: plot } : line.move;
  const refusals = refusalsOf(state, decision, move);
  const kind = breachOf(line, refusals);
  const isMade = kind === null && refusals.length === 0;
  const { used } = isPlot || line.mode === 'always' ? cursor : advanced(cursor, index);
  const plotting = isPlot ? -1 : isMade && plot !== null ? index : cursor.plotting;
  const fault = kind && { kind, line, state: copyState(state), decision, move, refusals };
  const floor = isMade && cursor.floor < 0 ? state.agenda.length - 1 : cursor.floor;
  return { cursor: { used, plotting, floor }, line, move: isMade ? move : null, refusals, fault };
}

/** Goes past `cannot` lines and illegal `try` lines. With no move and no fault, the default answers. */
export function scriptedAnswer(lines: readonly BlockLine[], cursor: Cursor, state: State, decision: Decision): Answer {
  let answer = takeLine(lines, cursor, lineFor(lines, cursor, state, decision), state, decision);
  while (answer.line !== null && answer.move === null && answer.fault === null) {
    answer = takeLine(lines, answer.cursor, lineFor(lines, answer.cursor, state, decision), state, decision);
  }
  return answer;
}

/** The same cursor, unless the move that was resolving has run its course. */
export function settled(cursor: Cursor, state: State): Cursor {
  if (cursor.floor < 0) return cursor;
  const [pending, decision] = [state.agenda.length - cursor.floor, pendingDecision(state)];
  const hasResolved = pending <= 0 || (pending === 1 && decision !== null && !followsUp(decision));
  return hasResolved ? { ...cursor, floor: -1 } : cursor;
}

/**
 * The index of the first unread question with no move waiting above it, or -1. While a move resolves, a question is read
 * only before a line below it is taken.
 */
export function questionToRead(lines: readonly BlockLine[], cursor: Cursor, state: State): number {
  const decision = cursor.floor < 0 ? null : pendingDecision(state);
  const limit = cursor.floor < 0 ? lines.length : decision === null ? 0 : lineFor(lines, cursor, state, decision);
  for (let at = 0; at < limit; at++) {
    const line = lines[at];
    if (line === undefined || line.kind === 'dice' || line.kind === 'draws') continue;
    if (!isWaiting(line, cursor.used[at], state)) continue;
    if (line.kind !== 'move') return at;
    if (state.agenda.length > 0 || !isOptional(line)) break;
  }
  return -1;
}

/** The moves, dice and draws that a phase has not used by its end. */
export function leftOver(lines: readonly BlockLine[], cursor: Cursor, state: State): Fault[] {
  return lines.flatMap((line, at): Fault[] => {
    const used = cursor.used[at] ?? 0;
    if (!isWaiting(line, used, state) && at !== cursor.plotting) return [];
    if (line.kind === 'dice') return [{ kind: 'unused-die', line, used, state }];
    if (line.kind === 'draws') return [{ kind: 'unused-draw', line, used, state }];
    if (line.kind !== 'move' || isOptional(line)) return [];
    const earlier = lines.findLast(
      (other, index): other is BlockLine & MoveLine =>
        other.kind === 'move' &&
        other.mode !== 'cannot' &&
        cursor.used[index] === 1 &&
        sameValue(other.actor, line.actor),
    );
    return [{ kind: 'unused-move', line, earlier: earlier ?? null, state }];
  });
}
