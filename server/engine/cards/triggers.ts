/** Telling cards what has happened. */
import type { Game } from '../model/game.ts';
import { rankOf } from '../model/players.ts';
import { SLOT, type Cause, type Happening, type Watch } from '../model/program.ts';
import type { Lasting, State } from '../model/state.ts';
import { isA, MAX_PLAYERS, NEUTRAL, type Value } from '../model/values.ts';
import { isAwake, questionScope } from '../stats.ts';
import { programStep } from './frames.ts';
import { endLasting } from './lasting.ts';
import { holdsReaction, reactionOffer } from './reactions.ts';

/** The locals with the happening's particulars, if the watch is for it. */
export function noticing(
  state: State,
  watch: Watch,
  given: readonly Value[],
  subject: Value,
  cause: Cause,
): Value[] | null {
  const scope = questionScope(state, given);
  const { locals } = scope;
  locals[SLOT.cause] = cause;
  if (watch.slot !== null) locals[watch.slot] = subject;
  if (isA('card', subject) && subject.def.type === 'arcana') locals[SLOT.spell] = subject;
  if (state.battle !== null) locals[SLOT.place] ??= state.battle.place;
  return watch.filter === null || watch.filter(scope) ? locals : null;
}

/** Hell cards come first, then the players in rank order, then independents. */
function rankOfLasting(state: State, { locals }: Lasting): number {
  const card = locals[SLOT.card];
  const you = locals[SLOT.you];
  if (isA('card', card) && card.def.type === 'hell') return -1;
  return rankOf(state, isA('player', you) ? you.seat : NEUTRAL);
}

/** The triggers that answer a happening, and after them the chances to react from a hand. */
export function listenersOf(game: Game, happening: Happening, subject: Value, cause: Cause): Game['fired'] {
  const { state } = game;
  const listeners: Game['fired'] = [];
  for (const lasting of state.effects.list) {
    for (const trigger of lasting.def.triggers) {
      if (trigger.happening !== happening || !isAwake(lasting)) continue;
      const locals = noticing(state, trigger, lasting.locals, subject, cause);
      if (locals !== null)
        listeners.push({ rank: rankOfLasting(state, lasting), step: programStep(game, trigger.program, locals, true) });
    }
  }
  if (state.table.reactions.has(happening)) {
    for (const seat of state.rankOrder) {
      const opening = { seat, happening, subject, cause };
      if (holdsReaction(state, opening))
        listeners.push({ rank: MAX_PLAYERS + 1 + rankOf(state, seat), step: reactionOffer(opening) });
    }
  }
  return listeners;
}

/** Ends the lasting effects that last until this happening. */
function endAfter(game: Game, happening: Happening, subject: Value, cause: Cause): void {
  endLasting(game, ({ def, locals }) =>
    def.until.some(
      (watch) => watch.happening === happening && noticing(game.state, watch, locals, subject, cause) !== null,
    ),
  );
}

export function announce(game: Game, happening: Happening, subject: Value = null, cause: Cause = 'rules'): void {
  if (!game.state.effects.topics.has(happening)) return;
  for (const listener of listenersOf(game, happening, subject, cause)) game.fired.push(listener);
  if (game.state.effects.list.length > 0) endAfter(game, happening, subject, cause);
}
