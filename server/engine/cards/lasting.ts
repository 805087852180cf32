/** Bringing lasting effects into force, and ending them. */
import { clearCounters, setCounters } from '../changes/counters.ts';
import { without } from '../model/card-zones.ts';
import { rule, type Game, type StepMaker } from '../model/game.ts';
import { livePiece } from '../model/pieces.ts';
import { withinLimit } from '../model/play-error.ts';
import { findDaemon } from '../model/players.ts';
import { SLOT, type Cause, type LastingDef } from '../model/program.ts';
import type { Lasting, State } from '../model/state.ts';
import { isA, isList, isTagged, playerRef, sameValue } from '../model/values.ts';
import type { Card, Owner, Thing, Value } from '../model/values.ts';
import { BAN, PROTECTION } from '../stats.ts';
import { obeyEdicts } from './edicts.ts';
import { changeDeck, deckOf, discardCard } from './piles.ts';

const THINGS: readonly string[] = ['player', 'daemon', 'piece', 'place', 'card'];

export function isThing(value: Value | undefined): value is Thing {
  return isTagged(value) && THINGS.includes(value.type);
}

const NO_NAMES: readonly Value[] = Array.from({ length: SLOT.firstFree }, () => null);

/** The locals that a card's code starts with. */
export function givenNames(card: Thing, source: Cause, you: Owner | null): Value[] {
  const locals = NO_NAMES.slice();
  locals[SLOT.card] = card;
  locals[SLOT.source] = source;
  locals[SLOT.you] = playerRef(you);
  return locals;
}

export function setLasting(state: State, list: readonly Lasting[]): void {
  const topics = new Map<string, Lasting[]>();
  const index = (topic: string, lasting: Lasting): void => {
    const speakers = topics.get(topic);
    if (speakers === undefined) topics.set(topic, [lasting]);
    else if (speakers.at(-1) !== lasting) speakers.push(lasting);
  };
  for (const happening of state.table.reactions) topics.set(happening, []);
  for (const lasting of list) {
    const { def } = lasting;
    for (const { stat } of def.modifiers) index(stat, lasting);
    for (const { kind } of def.borders) index(kind, lasting);
    for (const { happening } of def.triggers) index(happening, lasting);
    for (const { happening } of def.until) index(happening, lasting);
    for (const { topic } of def.edicts) index(topic, lasting);
    if (def.bans.length > 0) index(BAN, lasting);
    if (def.protections.length > 0) index(PROTECTION, lasting);
  }
  state.effects = { list, topics };
}

function changeLasting(state: State, change: (lasting: Lasting) => Lasting): void {
  const { list } = state.effects;
  if (list.some((lasting) => change(lasting) !== lasting)) setLasting(state, list.map(change));
}

/** A round has ended, for the blocks that last for some rounds. */
export function countDownRounds(state: State): void {
  changeLasting(state, (lasting) => {
    const { def, locals } = lasting;
    const left = def.roundsLeft === undefined ? null : locals[def.roundsLeft];
    return typeof left === 'number' ? { ...lasting, locals: locals.with(def.roundsLeft ?? 0, left - 1) } : lasting;
  });
}

function isPermanent({ def, locals }: Lasting): boolean {
  const card = locals[SLOT.card];
  return isA('card', card) && card.def.type !== 'arcana' && card.def.lasting === def;
}

/** Printed abilities by name, then variants and permanents, then the rest by age: an order that a setup can bring back. */
function goesBefore(newer: Lasting, older: Lasting): boolean {
  if (newer.innate) return !older.innate || newer.def.origin.card < older.def.origin.card;
  return isPermanent(newer) && !older.innate && !isPermanent(older);
}

function enforce(game: Game, lasting: Lasting): void {
  const { state } = game;
  const { list } = state.effects;
  withinLimit('pieces', list.length + 1);
  const at = list.findIndex((older) => goesBefore(lasting, older));
  setLasting(state, list.toSpliced(at < 0 ? list.length : at, 0, lasting));
  const holder = lasting.locals[SLOT.card];
  if (isThing(holder)) for (const { name, count } of lasting.def.counters) setCounters(state, holder, name, count);
  if (lasting.def.edicts.length > 0) obeyEdicts(game);
}

/** A card that goes on working after it was discarded comes back, so that nobody draws it while it lasts. */
function recall(state: State, card: Value | undefined): void {
  if (!isA('card', card) || card.def.type === 'variant') return;
  const isGone = card.copied
    ? !state.resolving.includes(card) && !state.lingering.includes(card)
    : deckOf(state, card.def.type).discards.includes(card);
  if (!isGone) return;
  changeDeck(state, card.def.type, (deck) => ({ ...deck, discards: without(deck.discards, card) }));
  state.lingering = [...state.lingering, card];
}

export function addLasting(game: Game, def: LastingDef, locals: readonly Value[], bearer: Thing | null): void {
  const { state } = game;
  if (isA('piece', bearer) && livePiece(state, bearer) === null) return;
  if (isA('daemon', bearer) && findDaemon(state, bearer) === null) return;
  recall(state, locals[SLOT.card]);
  enforce(game, { def, locals: locals.slice(), bearer, innate: false });
  game.driver.onEvent?.({ kind: 'lasting', origin: def.origin });
}

/** The printed abilities of a daemon, piece or section that comes into play. */
export function addAbilities(game: Game, defs: readonly LastingDef[], bearer: Thing, owner: Owner | null): void {
  for (const def of defs) {
    const locals = givenNames(bearer, 'ability', owner).with(SLOT.self, bearer);
    enforce(game, { def, locals, bearer, innate: true });
  }
}

/** A thing's printed abilities serve whoever holds it. */
export function handOver(state: State, bearer: Thing, owner: Owner | null): void {
  changeLasting(state, (lasting) =>
    lasting.innate && sameValue(lasting.bearer, bearer)
      ? { ...lasting, locals: lasting.locals.with(SLOT.you, playerRef(owner)) }
      : lasting,
  );
}

function stillLasts(state: State, card: Card): boolean {
  return state.effects.list.some(({ locals }) => locals[SLOT.card] === card);
}

/** A card that has resolved stays in play while anything of it lasts. Gives whether it is now to be discarded. */
function isDoneWith(state: State, card: Card): boolean {
  // One that its own effect has moved is left be.
  if (!state.resolving.includes(card)) return false;
  state.resolving = without(state.resolving, card);
  if (!stillLasts(state, card)) return true;
  state.lingering = [...state.lingering, card];
  return false;
}

const expiry: StepMaker<Card> = rule('expiry', ({ state, driver }, card) => {
  if (!isDoneWith(state, card)) return;
  discardCard(state, card);
  driver.onEvent?.({ kind: 'expired', card });
});

/** A card of which nothing lasts any more is discarded, once the triggers of this moment have read its counters. */
export function endLasting(game: Game, ends: (lasting: Lasting) => boolean): void {
  const { state } = game;
  if (!state.effects.list.some(ends)) return;
  const left = state.effects.list.filter((lasting) => !ends(lasting));
  const endsEdict = state.effects.list.some((lasting) => lasting.def.edicts.length > 0 && !left.includes(lasting));
  setLasting(state, left);
  if (endsEdict) obeyEdicts(game);
  const expired = state.lingering.filter((card) => !stillLasts(state, card));
  state.lingering = state.lingering.filter((card) => !expired.includes(card));
  for (const card of expired) {
    state.resolving = [...state.resolving, card];
    if (game.fired.length === 0) expiry.run(game, card);
    else game.fired.push({ rank: Number.MAX_SAFE_INTEGER, step: expiry(card) });
  }
}

function thingsNamedBy({ locals }: Lasting): Thing[] {
  const among = (value: Value): Thing[] => (isList(value) ? value.flatMap(among) : isThing(value) ? [value] : []);
  return [...new Set(locals.with(SLOT.card, null).flatMap(among))];
}

/** Lasting effects go on naming a daemon or a permanent that has left play, so that they can bring it back. */
export function noteDeparture(state: State, thing: Thing): void {
  const names = (value: Value): boolean =>
    isList(value) ? value.some(names) : isThing(value) && sameValue(value, thing);
  const note = (lasting: Lasting): Lasting => {
    if (!lasting.locals.some((value, slot) => slot !== SLOT.card && names(value))) return lasting;
    const named = thingsNamedBy(lasting);
    return { ...lasting, departed: named.filter((each) => sameValue(each, thing) || lasting.departed?.includes(each)) };
  };
  changeLasting(state, note);
}

/** What comes back is a stranger to the lasting effects that knew it before, as a piece is by its new id. */
export function returnAsPrinted(state: State, thing: Thing): void {
  const isIt = (value: Value): boolean => sameValue(value, thing);
  const blank = (value: Value): Value =>
    isList(value) ? value.filter((item) => !isIt(item)).map(blank) : isIt(value) ? null : value;
  const forget = (lasting: Lasting): Lasting => {
    if (!lasting.departed?.some(isIt)) return lasting;
    const { def, bearer, innate } = lasting;
    const locals = lasting.locals.map((value, slot) => (slot === SLOT.card ? value : blank(value)));
    const departed = lasting.departed.filter((each) => !isIt(each));
    return { def, locals, bearer, innate, ...(departed.length > 0 && { departed }) };
  };
  changeLasting(state, forget);
}

/** Ends what a piece or a daemon bore. */
export function leavePlay(game: Game, thing: Thing): void {
  endLasting(game, ({ bearer }) => bearer !== null && sameValue(bearer, thing));
  clearCounters(game.state, thing);
  if (thing.type === 'daemon') noteDeparture(game.state, thing);
}

export const retirement: StepMaker<{ card: Card; rightAway: boolean }> = rule(
  'retirement',
  ({ state }, { card, rightAway }) => {
    if (!isDoneWith(state, card)) return;
    if (rightAway) state.spent = [...state.spent, card];
    else discardCard(state, card);
  },
);
