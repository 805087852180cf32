/** The event that a trigger, a reaction or an `until` waits for. */
import type { Expression as Syntax, GameEvent } from '../../../grammar/syntax/index.ts';
import { walk } from '../../../grammar/walk.ts';
import { sameValue, type Expression, type Happening, type Scope, type Span, type Watch } from '../../engine/index.ts';
import { typed } from '../expressions/compile.ts';
import {
  BATTLEFIELD,
  asking,
  declare,
  findGiven,
  noteRead,
  provide,
  withGivens,
  withIt,
} from '../expressions/environment.ts';
import type { Environment, Local } from '../expressions/environment.ts';
import { requireKind } from '../expressions/kind-names.ts';
import { blamed, originOf } from '../expressions/questions.ts';
import { requireWord } from '../expressions/require-word.ts';
import { truthOf } from '../expressions/term.ts';
import { PHASE_WORDS } from '../words/choices.ts';
import { EVENT_WORDS, type EventName, type EventWord } from '../words/events.ts';
import { toWhole } from '../words/numbers.ts';
import { aType, fits } from '../words/types.ts';
import { needing, writtenAs } from './conditions.ts';

export interface Watched {
  /** Null for the end of the game, and after a report. */
  readonly watch: Watch | null;
  /** With the names that the event brings. */
  readonly env: Environment;
}

export interface Watching {
  readonly before?: boolean;
  /** It follows `until`, which may wait for the end of the game. */
  readonly ending?: boolean;
  /** What the event is about, if it names nothing else. */
  readonly bearer?: Local;
}

export function allOf(tests: readonly (Expression<boolean> | null | undefined)[]): Expression<boolean> | null {
  const present = tests.filter((test) => test !== null && test !== undefined);
  return present.length === 0
    ? null
    : present.reduce((first, then) => needing((scope: Scope) => first(scope) && then(scope), [first, then]));
}

/** A combat spell's `here` stays its own. Elsewhere it is the place of the battle under way. */
function withBattle(env: Environment): Environment {
  if (findGiven(env, 'here') !== null) return env;
  // A phenomenon's `place` has the same slot.
  return provide(env, 'here', { type: 'place', read: findGiven(env, 'place') === null ? undefined : BATTLEFIELD })[0];
}

function whereOf(env: Environment, { where }: GameEvent): Expression<boolean> | null {
  if (where === undefined) return null;
  const test = truthOf(typed(asking(env, 'where'), where, 'truth', '`where`'));
  return writtenAs(blamed(originOf(env.compilation.context, where), test), { word: 'where', env, node: where });
}

function refuse(env: Environment, event: GameEvent, title: string, hint: string): null {
  env.compilation.context.report('impossible-effect', event, { title, hint });
  return null;
}

function refuseBefore(env: Environment, event: GameEvent): null {
  const preventable = EVENT_WORDS.filter((word) => word.before).map((word) => word.name);
  return refuse(
    env,
    event,
    'Nothing can happen before this event',
    `\`before\` works with ${preventable.join(', ')}, and the start of a named phase.`,
  );
}

function watchBoundary(
  outer: Environment,
  event: GameEvent & { kind: 'boundary' },
  { before, ending }: Watching,
): Watched {
  const { edge, period } = event;
  const env = period === 'battle' || period === 'round' ? withBattle(outer) : outer;
  const phase = event.phase && requireWord(env, event.phase, PHASE_WORDS, 'phase');
  const filter = whereOf(env, event);
  if (before && edge === 'start' && event.phase)
    return { env, watch: phase ? { happening: `before start of ${phase.value} phase`, slot: null, filter } : null };
  if (before) return { env, watch: refuseBefore(env, event) };
  if (period === 'game') {
    if (!ending || edge === 'start')
      refuse(env, event, `Nothing happens at the ${edge} of the game`, 'only `until end of game` can name it.');
    return { env, watch: null };
  }
  if (event.next === true) {
    const last = ending ? findGiven(env, 'lastTurn') : null;
    if (last === null)
      return {
        env,
        watch: refuse(
          env,
          event,
          'Only `until` can wait for `next turn`',
          'put one `at next …` inside `at next start of turn { }`.',
        ),
      };
    noteRead(env, last);
    const isDue: Expression<boolean> = ({ state, locals }) => state.turn >= toWhole(locals[last.slot] ?? null);
    return { env, watch: { happening: `${edge} of turn`, slot: null, filter: allOf([isDue, filter]) } };
  }
  const span: Span = phase ? `${phase.value} phase` : period;
  return { env, watch: { happening: `${edge} of ${span}`, slot: null, filter } };
}

type Slots = { -readonly [Name in keyof NonNullable<Watch['particulars']>]?: number };
type Giving = (env: Environment, slots: Slots) => Environment;

function particular(name: keyof Slots, type: 'player' | 'place'): Giving {
  return (env, slots) => provide(env, name, { type, onRead: (slot) => void (slots[name] = slot) })[0];
}

const EVENT_NAMES: Readonly<Record<EventName, Giving>> = {
  culprit: particular('culprit', 'player'),
  origin: particular('origin', 'place'),
  destination: particular('destination', 'place'),
  cause: (env) => withGivens(env, { cause: 'cause' }),
  spell: (env) => withGivens(env, { spell: 'card' }),
  here: withBattle,
};

/** An unknown event is given many names, so that its mistake is reported once. */
function withEventNames(env: Environment, word: EventWord | null, slots: Slots): Environment {
  const names: readonly EventName[] =
    word === null ? ['cause', 'culprit', 'origin', 'destination'] : (word.gives ?? []);
  return names.reduce((outer, name) => EVENT_NAMES[name](outer, slots), env);
}

/** It would be taken for the place that the piece is about to enter. */
function refusePlaceOf(env: Environment, subject: Local, where: Syntax): void {
  walk(where, (node) => {
    if (node.kind !== 'member' || node.member.word !== 'place') return;
    const meaning = env.compilation.terms.get(node.object)?.meaning;
    if (meaning?.is !== 'local' || meaning.local !== subject) return;
    env.compilation.context.report('impossible-effect', node, {
      title: 'The piece has not moved yet',
      hint: 'write `destination` for the place that it is about to enter, or `origin` for where it stands.',
    });
  });
}

function watchHappening(
  outer: Environment,
  event: GameEvent & { kind: 'happening' },
  { before, bearer }: Watching,
): Watched {
  const { binding } = event;
  const word = requireWord(outer, event.what, EVENT_WORDS, 'event');
  const subject = word?.subject ?? 'unknown';
  const kind = binding && requireKind(outer, binding.type, subject);
  const suits = kind && !binding.type.list && (fits(kind.type, subject) || fits(subject, kind.type));
  if (kind && !suits) {
    outer.compilation.context.report('wrong-type', binding.type, {
      title: `\`${event.what.text}\` is always about ${aType(subject)}`,
      hint: `write \`${binding.name.text}: ${subject}\`.`,
    });
  }

  const [named, local] = binding
    ? declare(outer, binding.name, { type: suits ? kind.type : 'unknown' })
    : provide(outer, 'it', { type: subject });
  // Filled as the code under the event comes to read them.
  const particulars: Slots = {};
  const env = withEventNames(named, word, particulars);
  const { slot } = local;
  env.compilation.locals.set(event, local);
  const isOfKind: Expression<boolean> | null = kind
    ? writtenAs((scope) => kind.matches(scope.locals[slot] ?? null), { word: 'type', env, node: binding.type })
    : null;
  const isBearer: Expression<boolean> | null =
    bearer && !binding && fits(bearer.type, subject)
      ? ({ locals }): boolean => sameValue(locals[slot] ?? null, locals[bearer.slot] ?? null)
      : null;
  const filter = allOf([isOfKind, isBearer, whereOf(withIt(env, local), event)]);
  const happening: Happening | null = word && (before ? (word.before ?? refuseBefore(env, event)) : word.name);
  if (happening === 'before entered' && event.where) refusePlaceOf(env, local, event.where);
  return { env, watch: happening && { happening, slot, filter, particulars } };
}

export function compileWatch(env: Environment, event: GameEvent, watching: Watching = {}): Watched {
  return event.kind === 'boundary' ? watchBoundary(env, event, watching) : watchHappening(env, event, watching);
}
