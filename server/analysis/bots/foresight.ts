/** What a card will do later. Its triggers that wait only for a time to come are fired at once, on a copy. */
import { defaultMove, noticing, playerRef, programStep, questionScope, schedule } from '../../engine/index.ts';
import type { Lasting, Play, Seat, State, Trigger } from '../../engine/index.ts';
import { appraise } from './appraisal.ts';

/** How often a trigger that nothing is known to end is expected to fire. */
const FIRINGS: number = 2;
/** A game may well be over after this many turns. */
const LONGEST_TERM: number = 4;
const MOST_STEPS: number = 300;

function isTimed({ happening }: Trigger): boolean {
  return happening === 'collected' || happening.endsWith(' phase') || happening.endsWith(' turn');
}

function fire(play: Play, lasting: Lasting, trigger: Trigger, seat: Seat): void {
  const { state } = play;
  const subject = trigger.happening === 'collected' ? playerRef(seat) : null;
  const locals = noticing(state, trigger, lasting.locals, { subject, cause: 'rules' });
  if (locals === null) return;
  play.intervene((game) => schedule(game, programStep(game, trigger.program, locals)));
  play.finishPhase(defaultMove, MOST_STEPS);
}

/** What the triggers that have come into force since `before` are likely to gain the player. */
export function worthOfNewTriggers(play: Play, before: State, seat: Seat): number {
  const { state } = play;
  const known = before.effects.list;
  if (state.effects.list === known) return 0;
  let worth = 0;
  for (const lasting of state.effects.list) {
    const timed = lasting.innate || known.includes(lasting) ? [] : lasting.def.triggers.filter(isTimed);
    if (timed.length === 0) continue;
    const ahead = play.fork();
    const later = ahead.state;
    later.agenda.length = 0;
    later.battle = null;
    const term = lasting.def.term?.(questionScope(later, lasting.locals));
    later.turn = term?.turn ?? later.turn;
    later.phase = term?.phase ?? later.phase;
    const now = appraise(later, seat);
    for (const trigger of timed) fire(ahead, lasting, trigger, seat);
    worth +=
      (term ? Math.min(term.turns, LONGEST_TERM) : lasting.def.until.length === 0 ? FIRINGS : 1) *
      (appraise(later, seat) - now);
  }
  return worth;
}
