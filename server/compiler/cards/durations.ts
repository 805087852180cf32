/** `for 3 turns`, `for 2 rounds` and `for next 3 soul phases`: when such a block is in force, and when it ends. */
import type { GameEvent } from '../../../grammar/syntax/index.ts';
import { PHASES } from '../../engine/index.ts';
import type { Expression, LastingDef, Phase, Scope, State, Watch } from '../../engine/index.ts';
import { noteRead, provide, type Environment, type Local } from '../expressions/environment.ts';
import { amountOf } from '../expressions/limits.ts';
import { requireWord } from '../expressions/require-word.ts';
import { PHASE_WORDS } from '../words/choices.ts';
import { toWhole } from '../words/numbers.ts';
import type { Assembler } from './assembler.ts';
import { writtenAs } from './conditions.ts';
import { allOf } from './watches.ts';

export type Duration = GameEvent & { kind: 'boundary'; duration: object };

export function isDuration(event: GameEvent | undefined): event is Duration {
  return event?.kind === 'boundary' && event.duration !== undefined;
}

export interface Timing {
  /** With the names that hold its turns, which a setup can give values. */
  readonly env: Environment;
  /** False where it is to last for no time at all. */
  readonly begins: Expression<boolean>;
  readonly inForce: Expression<boolean> | null;
  readonly endings: readonly Watch[];
  readonly facts: Pick<LastingDef, 'term' | 'roundsLeft'>;
  /** Has a block keep those names. */
  keepIn(env: Environment): void;
}

/** The turn or phase under way is the first, unless the card says `next`. Turn 1 has no Hell Phase. */
function firstTurn({ turn, phase: now }: State, phase: Phase | null, isNext: boolean): number {
  if (phase === null) return isNext ? turn + 1 : turn;
  const ahead = PHASES.findIndex((each) => each === phase) - PHASES.findIndex((each) => each === now);
  const isPast = ahead < 0 || (ahead === 0 && isNext) || (phase === 'hell' && turn === 1);
  return isPast ? turn + 1 : turn;
}

function numberIn({ slot }: Local): (scope: Scope) => number {
  return ({ locals }) => toWhole(locals[slot] ?? null);
}

/** It counts down, since the number of the round is kept only as far as some card asks for it. */
function emitRounds(outer: Environment, out: Assembler, event: Duration, count: Expression<number>): Timing {
  if (event.next)
    outer.compilation.context.report('impossible-effect', event, {
      title: 'Rounds are counted from the one under way',
      hint: 'leave out `next`, and put this inside `at next start of round { }`.',
    });
  const [env, left] = provide(outer, 'roundsLeft', { type: 'number' });
  out.store(event, left.slot, count);
  const rounds = numberIn(left);
  return {
    env,
    begins: (scope) => rounds(scope) > 0,
    inForce: null,
    endings: [
      { happening: 'end of round', slot: null, filter: (scope) => rounds(scope) <= 0 },
      { happening: 'end of battle', slot: null, filter: null },
      { happening: 'end of turn', slot: null, filter: null },
    ],
    facts: { roundsLeft: left.slot },
    keepIn: (inner) => noteRead(inner, left),
  };
}

export function emitDuration(outer: Environment, out: Assembler, event: Duration): Timing {
  const { count: written } = event.duration;
  const count = written ? amountOf(outer, written, '`for`') : (): number => 1;
  if (event.period === 'round') return emitRounds(outer, out, event, count);
  const phase = (event.phase && requireWord(outer, event.phase, PHASE_WORDS, 'phase')?.value) ?? null;
  const isNext = event.next === true;
  const [withLast, last] = provide(outer, 'lastTurn', { type: 'number' });
  const [env, first] = isNext ? provide(withLast, 'firstTurn', { type: 'number' }) : [withLast, null];
  out.run(event, (_, scope) => {
    const from = firstTurn(scope.state, phase, isNext);
    scope.locals[last.slot] = from + count(scope) - 1;
    if (first) scope.locals[first.slot] = from;
  });
  const [lastTurn, startsIn] = [numberIn(last), first && numberIn(first)];
  const isInPhase: Expression<boolean> | null = phase && (({ state }): boolean => state.phase === phase);
  const inForce = allOf([startsIn && ((scope): boolean => scope.state.turn >= startsIn(scope)), isInPhase]);
  return {
    env,
    begins: (scope) => lastTurn(scope) >= firstTurn(scope.state, phase, isNext),
    inForce: inForce && writtenAs((scope) => inForce(scope), { word: 'for', env, node: event }),
    endings: [
      {
        // The end of any phase is told after that of a named one, so triggers on either still fire.
        happening: phase === null ? 'end of turn' : 'end of phase',
        slot: null,
        filter: allOf([isInPhase, (scope): boolean => scope.state.turn >= lastTurn(scope)]),
        isDeadline: true,
      },
    ],
    facts: {
      term(scope) {
        const turn = lastTurn(scope);
        return { turn, phase, turns: turn + 1 - (startsIn?.(scope) ?? firstTurn(scope.state, phase, false)) };
      },
    },
    keepIn: (inner) => [first, last].forEach((local) => local && noteRead(inner, local)),
  };
}
