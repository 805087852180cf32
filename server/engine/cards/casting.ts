/** From the choice of a spell, or of a copy of one, to the payment for it. */
import { sendToHell } from '../changes/daemons.ts';
import { addResource } from '../changes/resources.ts';
import { cardInHand, copyOf, findSpell } from '../model/card-zones.ts';
import type { ArcanaDef, DaemonDef, Timing } from '../model/content.ts';
import { ask, type Casting, type DecisionRule } from '../model/decisions.ts';
import { schedule, type Game } from '../model/game.ts';
import type { Choice, FromHand, MoveOf } from '../model/moves.ts';
import { daemonsOf } from '../model/players.ts';
import { SLOT } from '../model/program.ts';
import type { Refusal } from '../model/refusals.ts';
import type { State } from '../model/state.ts';
import { isA, playerRef, sameValue, type Card, type Seat, type Value } from '../model/values.ts';
import { chooseMove, chooseMoves, programStep } from './frames.ts';
import { retirement } from './lasting.ts';
import { castingOf } from './openings.ts';
import { isArcana } from './piles.ts';
import { playCard, playCopy } from './spells.ts';
import {
  acceptedTargets,
  aimAt,
  aimAtAll,
  canFinish,
  casterOf,
  checkCasting,
  meetsRequirement,
  nextTargetNamed,
  openingTargets,
  priceOf,
  reachesIntoHell,
  takerOf,
} from './targets.ts';

/** Asks for the targets that are left, then pays and plays. */
export function beginCasting(game: Game, start: Casting, targets: readonly Choice[]): void {
  const casting = aimAtAll(game.state, start, targets);
  const { spell, seat, locals, way } = casting;
  if (casting.aimed < spell.targets.length) {
    ask(game, { kind: 'aim', seat, casting });
    return;
  }
  addResource(game, seat, 'souls', -priceOf(game.state, casting));
  const caster = casterOf(casting);
  if (caster !== null && reachesIntoHell(casting)) sendToHell(game, caster);
  const card = locals[SLOT.card];
  if (way === 'action' || !isA('card', card) || !isArcana(card))
    return schedule(game, programStep(game, spell.effect, locals));
  const played = { card, seat, locals, minor: false, cancelled: false };
  if (way === 'copy') playCopy(game, played);
  else playCard(game, played, null, way === 'right away');
}

/** H5. A card whose requirement is not met, or that has no target, does nothing. */
export function castRightAway(game: Game, seat: Seat, card: Card<ArcanaDef>): void {
  const casting: Casting = { ...castingOf(game.state, seat, card, null), way: 'right away' };
  if (meetsRequirement(game.state, casting) && canFinish(game.state, casting, false)) beginCasting(game, casting, []);
  else {
    game.driver.onEvent?.({ kind: 'discarded', seat, card });
    schedule(game, retirement({ card, rightAway: true }));
  }
}

export function checkCast(
  state: State,
  seat: Seat,
  move: MoveOf<'cast'>,
  timing: Timing,
  rule: string,
  refusals: Refusal[],
): void {
  const card = cardInHand(state, seat, move);
  if (card === undefined) refusals.push({ rule, reason: 'not in hand', about: move.card });
  else if (card.def.timing !== timing) refusals.push({ rule, reason: 'wrong timing', about: move.card });
  else checkCasting(state, castingOf(state, seat, card, move.daemon), move.targets, rule, refusals);
}

export function castMoves(state: State, seat: Seat, daemon: DaemonDef, held: FromHand): MoveOf<'cast'>[] {
  const card = cardInHand(state, seat, held);
  if (card === undefined) return [];
  const ways = openingTargets(state, castingOf(state, seat, card, daemon));
  return ways.map((targets) => ({ verb: 'cast', daemon, card: held.card, targets, ...copyOf(held) }));
}

export function castSubject(state: State, seat: Seat, move: MoveOf<'cast'>): Value | undefined {
  const card = cardInHand(state, seat, move);
  return card && nextTargetNamed(state, castingOf(state, seat, card, move.daemon), move.targets[0]);
}

export function cast(game: Game, seat: Seat, move: MoveOf<'cast'>): void {
  const card = cardInHand(game.state, seat, move);
  if (card !== undefined) beginCasting(game, castingOf(game.state, seat, card, move.daemon), move.targets);
}

export const aimRule: DecisionRule<'aim', 'choose'> = {
  verbs: ['choose'],
  compels: true,
  subject: (state, { casting }, { choice }) => nextTargetNamed(state, casting, choice),
  fallback(state, { casting }) {
    const options = acceptedTargets(state, casting);
    return chooseMove(options, options.find((option) => canFinish(state, aimAt(casting, option), true)) ?? null);
  },
  candidates: (state, { casting }) => chooseMoves(state, acceptedTargets(state, casting), takerOf(casting)),
  check(state, { casting }, { choice }, refusals) {
    checkCasting(state, casting, [choice], null, refusals);
  },
  apply(game, { casting }, { choice }) {
    beginCasting(game, casting, [choice]);
  },
};

/** The player's own daemon that does the copying, or else the first able one: in a battle, the first that has joined. */
function casterOfCopy(state: State, seat: Seat, { timing }: ArcanaDef, copier: Value): DaemonDef | null {
  if (timing !== 'action' && timing !== 'combat') return null;
  const own = daemonsOf(state, seat);
  const able = own.filter(({ incapacitated }) => !incapacitated);
  const joined = able.filter(({ def }) => state.battle?.champions.some(({ daemon }) => daemon.key === def.key));
  return (own.find(({ def }) => sameValue(def, copier)) ?? joined[0] ?? able[0])?.def ?? null;
}

/** A card that is not being played is copied only if its time and its requirement allow. */
function canCopyAfresh(state: State, { timing }: ArcanaDef, casting: Casting): boolean {
  return timing !== 'reaction' && (timing !== 'combat' || state.battle !== null) && meetsRequirement(state, casting);
}

/** The copy is free, and a thing of its own. `seat` chooses its targets. */
export function copySpell(game: Game, card: Card, seat: Seat, copier: Value): void {
  const { state } = game;
  const spell = findSpell(state, card);
  if (!isArcana(card) || spell?.minor === true) return;
  const copy: Card<ArcanaDef> = { type: 'card', def: card.def, copied: true };
  const caster = casterOfCopy(state, seat, card.def, copier);
  const fresh = castingOf(state, seat, copy, caster);
  // The copy of a reaction answers what the original answers.
  const locals = spell?.locals.with(SLOT.you, playerRef(seat)).with(SLOT.caster, caster).with(SLOT.card, copy);
  const casting: Casting = { ...fresh, locals: locals ?? fresh.locals, way: 'copy' };
  if ((spell !== null || canCopyAfresh(state, card.def, casting)) && canFinish(state, casting, false))
    beginCasting(game, casting, []);
}
