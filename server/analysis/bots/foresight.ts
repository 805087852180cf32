/** What a card will do later. Its triggers that wait only for a time to come are fired at once, on a copy. */
import { programStep } from '../../engine/cards/frames.ts';
import { noticing } from '../../engine/cards/triggers.ts';
import { newGame, type Game } from '../../engine/model/game.ts';
import type { Trigger } from '../../engine/model/program.ts';
import { copyState, type Lasting, type State } from '../../engine/model/state.ts';
import { playerRef, type Seat } from '../../engine/model/values.ts';
import { runStep } from '../../engine/run.ts';
import { appraise } from './appraisal.ts';

/** How often a trigger that nothing is known to end is expected to fire. */
const FIRINGS: number = 2;
const MOST_STEPS: number = 300;

function isTimed({ happening }: Trigger): boolean {
  return happening === 'collected' || happening.endsWith(' phase') || happening.endsWith(' turn');
}

function fire(game: Game, lasting: Lasting, trigger: Trigger, seat: Seat): void {
  const { state } = game;
  const subject = trigger.happening === 'collected' ? playerRef(seat) : null;
  const locals = noticing(state, trigger, lasting.locals, subject, 'rules');
  if (locals === null) return;
  state.agenda.push(programStep(game, trigger.program, locals));
  for (let steps = 0; steps < MOST_STEPS && state.agenda.length > 0; steps++) runStep(game);
}

/** What the triggers that have come into force since `before` are likely to gain the player. */
export function worthOfNewTriggers({ state, driver }: Game, before: State, seat: Seat): number {
  const known = before.effects.list;
  if (state.effects.list === known) return 0;
  let worth = 0;
  for (const lasting of state.effects.list) {
    const timed = lasting.innate || known.includes(lasting) ? [] : lasting.def.triggers.filter(isTimed);
    if (timed.length === 0) continue;
    const later = copyState(state);
    later.agenda.length = 0;
    later.battle = null;
    const now = appraise(later, seat);
    for (const trigger of timed) fire(newGame(later, driver), lasting, trigger, seat);
    worth += (lasting.def.until.length === 0 ? FIRINGS : 1) * (appraise(later, seat) - now);
  }
  return worth;
}
