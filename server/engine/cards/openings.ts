/** What a card sees of a happening, and the chances to answer one from a hand (A6). */
import { findSpell } from '../model/card-zones.ts';
import type { ArcanaDef, DaemonDef } from '../model/content.ts';
import { ask, type Casting, type Opening } from '../model/decisions.ts';
import { rule, type Announcement, type StepMaker } from '../model/game.ts';
import { playerAt } from '../model/players.ts';
import { SLOT, type Watch } from '../model/program.ts';
import type { State } from '../model/state.ts';
import { isA, playerRef, type Card, type Seat, type Value } from '../model/values.ts';
import { questionScope } from '../stats.ts';
import { isPrevented } from './attempts.ts';
import { givenNames } from './lasting.ts';
import { isArcana } from './piles.ts';

/** The locals with the happening's particulars, if the watch is for it. */
export function noticing(
  state: State,
  watch: Watch,
  given: readonly Value[],
  { subject, cause, culprit = null, way }: Omit<Announcement, 'happening'>,
): Value[] | null {
  const scope = questionScope(state, given);
  const { locals } = scope;
  locals[SLOT.cause] = cause;
  if (watch.slot !== null) locals[watch.slot] = subject;
  const { particulars: slots } = watch;
  if (slots?.culprit !== undefined) locals[slots.culprit] = playerRef(culprit);
  if (slots?.origin !== undefined) locals[slots.origin] = way?.origin ?? null;
  if (slots?.destination !== undefined) locals[slots.destination] = way?.destination ?? null;
  if (isA('card', subject) && subject.def.type === 'arcana') locals[SLOT.spell] = subject;
  if (state.battle !== null) locals[SLOT.place] ??= state.battle.place;
  return watch.filter === null || watch.filter(scope) ? locals : null;
}

export function castingOf(state: State, seat: Seat, card: Card<ArcanaDef>, caster: DaemonDef | null): Casting {
  const locals = givenNames(card, 'spell', seat);
  locals[SLOT.caster] = caster;
  locals[SLOT.place] = state.battle?.place ?? null;
  return { spell: card.def.spell, seat, locals, aimed: 0, way: 'hand' };
}

export function waitsFor({ timing, reactsTo }: ArcanaDef, happening: Opening['happening']): boolean {
  return timing === 'reaction' && (reactsTo?.happening ?? 'counter') === happening;
}

/** How the card would be cast in this opening, or null if it does not answer it. */
export function reactionCasting(state: State, opening: Opening, card: Card<ArcanaDef>): Casting | null {
  const { seat, happening, subject } = opening;
  const { reactsTo } = card.def;
  if (!waitsFor(card.def, happening)) return null;
  const casting = castingOf(state, seat, card, null);
  const locals =
    reactsTo === null ? casting.locals.with(SLOT.spell, subject) : noticing(state, reactsTo, casting.locals, opening);
  return locals && { spell: casting.spell, seat, locals, aimed: casting.aimed, way: casting.way };
}

export function holdsReaction(state: State, opening: Opening): boolean {
  for (const card of playerAt(state, opening.seat).hand) {
    if (waitsFor(card.def, opening.happening) && reactionCasting(state, opening, card) !== null) return true;
  }
  return false;
}

export const reactionOffer: StepMaker<Opening> = rule('reaction offer', (game, opening) => {
  const { state } = game;
  const { happening, subject } = opening;
  if (isA('card', subject) && isArcana(subject) && findSpell(state, subject)?.cancelled !== false) return;
  if (happening.startsWith('before ') && isPrevented(game)) return;
  game.driver.overhearer?.opening(state, opening);
  const idle = !holdsReaction(state, opening);
  if (!idle || (happening === 'counter' && game.driver.hearsIdle)) ask(game, { kind: 'reaction', idle, ...opening });
});
