/** Telling cards what has happened. */
import type { Announcement, Game, Way } from '../model/game.ts';
import { rankOf } from '../model/players.ts';
import { SLOT, type Cause, type Happening, type Watch } from '../model/program.ts';
import { NO_EFFECTS, type Lasting, type Player, type State } from '../model/state.ts';
import { isA, MAX_PLAYERS, NEUTRAL, type Value } from '../model/values.ts';
import { isAwake, questionScope } from '../stats.ts';
import { culpritOf } from './blame.ts';
import { programStep } from './frames.ts';
import { endLasting } from './lasting.ts';
import { holdsReaction, noticing, reactionOffer } from './openings.ts';

/** Variants and Hell cards come first, then the players in rank order, then independents. */
function rankOfLasting(state: State, { locals }: Lasting): number {
  const card = locals[SLOT.card];
  const you = locals[SLOT.you];
  if (isA('card', card) && card.def.type !== 'arcana') return -1;
  return rankOf(state, isA('player', you) ? you.seat : NEUTRAL);
}

/** The triggers that answer a happening, and after them the chances to react from a hand. `spent` gathers each `at next`. */
export function listenersOf(game: Game, news: Announcement, spent?: Set<Lasting>): Game['fired'] {
  const { state } = game;
  const { happening } = news;
  const listeners: Game['fired'] = [];
  game.driver.overhearer?.happening(state, news);
  for (const lasting of state.effects.topics.get(happening) ?? NO_EFFECTS.list) {
    for (const trigger of lasting.def.triggers) {
      if (trigger.happening !== happening || !isAwake(lasting) || spent?.has(lasting)) continue;
      const locals = noticing(state, trigger, lasting.locals, news);
      if (locals === null) continue;
      if (lasting.def.once) spent?.add(lasting);
      listeners.push({ rank: rankOfLasting(state, lasting), step: programStep(game, trigger.program, locals, true) });
    }
  }
  if (state.table.reactions.has(happening)) {
    for (const seat of state.rankOrder) {
      const opening = { seat, ...news };
      if (holdsReaction(state, opening))
        listeners.push({ rank: MAX_PLAYERS + 1 + rankOf(state, seat), step: reactionOffer(opening) });
    }
  }
  return listeners;
}

function endsWith(state: State, { def, locals }: Lasting, news: Announcement): boolean {
  return def.until.some((watch) => watch.happening === news.happening && noticing(state, watch, locals, news) !== null);
}

function tell(game: Game, news: readonly Announcement[]): void {
  const { state } = game;
  let spent: Set<Lasting> | undefined;
  let mayEnd = false;
  for (const each of news) {
    const speakers = state.effects.topics.get(each.happening);
    if (speakers === undefined) continue;
    if (speakers.length > 0) spent ??= new Set();
    mayEnd ||= speakers.some(({ def }) => def.until.length > 0);
    for (const listener of listenersOf(game, each, spent)) game.fired.push(listener);
  }
  if (mayEnd) endLasting(game, (lasting) => news.some((each) => endsWith(state, lasting, each)));
}

export function announce(
  game: Game,
  happening: Happening,
  subject: Value = null,
  cause: Cause = 'rules',
  way?: Way,
): void {
  const { joint } = game;
  const isHeard = game.state.effects.topics.has(happening);
  if (joint === null && !isHeard) return;
  // What comes into play in the same change hears it too. Nothing does among a battle's many losses.
  const news = {
    happening,
    subject,
    cause,
    culprit: isHeard || cause !== 'battle' ? culpritOf(game, subject, cause) : null,
    way,
  };
  if (joint === null) return tell(game, [news]);
  joint.news.push(news);
  joint.herald = tell;
}

/** A span is over: what its own closing triggers began "until" its end goes too. */
export function closeSpan(game: Game, ending: Happening): void {
  if (!game.state.effects.topics.has(ending)) return;
  const closes = (watch: Watch, { locals }: Lasting): boolean =>
    watch.happening === ending &&
    (watch.filter === null || (watch.isDeadline === true && watch.filter(questionScope(game.state, locals))));
  endLasting(game, (lasting) => !lasting.def.once && lasting.def.until.some((watch) => closes(watch, lasting)));
}

/** Whether a card in play or in a hand waits for this happening. */
export function isAwaited({ effects, players }: State, happening: Happening): boolean {
  const speakers = effects.topics.get(happening);
  const holdsAnswer = ({ hand }: Player): boolean => hand.some(({ def }) => def.reactsTo?.happening === happening);
  return speakers !== undefined && (speakers.length > 0 || players.some(holdsAnswer));
}
