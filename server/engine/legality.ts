/** What may be answered to a decision. Lists of options, script errors and buttons all come from here. */
import { ruleFor } from './decision-rules.ts';
import type { Place } from './model/board.ts';
import { isQuery, sameChoice } from './model/choices.ts';
import type { DaemonDef } from './model/content.ts';
import type { Decision } from './model/decisions.ts';
import { FORBIDDABLE, type Choice, type Move, type Verb } from './model/moves.ts';
import type { Refusal } from './model/refusals.ts';
import type { State } from './model/state.ts';
import { playerRef, type Value } from './model/values.ts';
import { MOST_SELECTIONS } from './selections.ts';
import { BAN, banOn, refuseIfBanned } from './stats.ts';

/** The verbs that can answer a decision. */
export function verbsOf(decision: Decision): readonly Verb[] {
  return ruleFor(decision).verbs;
}

/** Whether the move is meant for this decision, legal or not. */
export function answers(state: State, decision: Decision, move: Move): boolean {
  const rule = ruleFor(decision);
  return rule.verbs.includes(move.verb) && (rule.concerns?.(state, decision, move) ?? true);
}

/** The daemon that makes the move, or null where its player does. */
export function daemonOf(decision: Decision, move: Move): DaemonDef | null {
  if ('daemon' in decision) return decision.daemon;
  return move.verb !== 'swap' && 'daemon' in move ? move.daemon : null;
}

function placeOf(move: Move): Place | null {
  if (move.verb === 'petition') return move.section;
  return 'at' in move ? move.at : null;
}

function checkBans(state: State, decision: Decision, move: Move, refusals: Refusal[]): void {
  if (!FORBIDDABLE.includes(move.verb)) return;
  const daemon = daemonOf(decision, move);
  if (move.verb === 'court' && daemon === null) return;
  for (const subject of [playerRef(decision.seat), daemon, placeOf(move)]) {
    if (subject !== null) refuseIfBanned(banOn(state, move.verb, subject), refusals);
  }
}

/** Every reason that a move which answers the decision is illegal. */
export function refusalsOf(state: State, decision: Decision, move: Move): Refusal[] {
  const refusals: Refusal[] = [];
  ruleFor(decision).check?.(state, decision, move, refusals);
  if (state.effects.topics.has(BAN)) checkBans(state, decision, move, refusals);
  return refusals;
}

export function isLegal(state: State, decision: Decision, move: Move): boolean {
  return answers(state, decision, move) && refusalsOf(state, decision, move).length === 0;
}

export function compels(decision: Decision): boolean {
  return ruleFor(decision).compels === true;
}

/** The piece or card that a legal move singles out, or null. */
export function subjectOf(state: State, decision: Decision, move: Move): Value {
  return ruleFor(decision).subject?.(state, decision, move) ?? null;
}

export function defaultMove(state: State, decision: Decision): Move {
  return ruleFor(decision).fallback(state, decision);
}

/** Small moves that may be legal, unchecked. Asking for one verb spares the making of the others. */
export function candidateMoves(state: State, decision: Decision, verb?: Verb): Move[] {
  const moves = ruleFor(decision).candidates(state, decision, verb);
  return verb === undefined || moves.every((move) => move.verb === verb)
    ? moves
    : moves.filter((move) => move.verb === verb);
}

function samePart(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if ('type' in one && !isQuery(one as Choice)) return sameChoice(one as Choice, other as Choice);
  const parts = Object.entries(one);
  const others = other as Record<string, unknown>;
  return parts.length === Object.keys(other).length && parts.every(([name, part]) => samePart(part, others[name]));
}

export function sameMove(one: Move, other: Move): boolean {
  return one.verb === other.verb && samePart(one, other);
}

/** Whether so many ways to pick pieces stand among the candidates that some were left out. */
export function isCutShort(candidates: readonly Move[]): boolean {
  const picksPieces = (move: Move): boolean => 'squads' in move || 'route' in move;
  return candidates.length > MOST_SELECTIONS && candidates.filter(picksPieces).length > MOST_SELECTIONS;
}

/** The default first. Every legal way to play is a sequence of these, unless the candidates were cut short. */
export function legalMoves(
  state: State,
  decision: Decision,
  candidates: readonly Move[] = candidateMoves(state, decision),
): Move[] {
  const fallback = defaultMove(state, decision);
  const isNew = (move: Move): boolean => !sameMove(move, fallback) && refusalsOf(state, decision, move).length === 0;
  return [fallback, ...candidates.filter(isNew)];
}
