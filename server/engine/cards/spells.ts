/** A played card: the chance to counter it (A6), its effect, and what other cards can do to it meanwhile. */
import { addResource, checkSouls } from '../changes/resources.ts';
import type { ArcanaDef, DaemonDef, MinorSpell } from '../model/content.ts';
import type { Casting } from '../model/decisions.ts';
import { rule, schedule, type Game, type Step, type StepMaker } from '../model/game.ts';
import type { FromHand } from '../model/moves.ts';
import { daemonsOf, playerAt } from '../model/players.ts';
import { SLOT } from '../model/program.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Spell, State } from '../model/state.ts';
import { isTagged, playerRef, sameValue, type Card, type Seat, type Value } from '../model/values.ts';
import { beginCasting, castingOf } from './casting.ts';
import { programStep } from './frames.ts';
import { attempt } from './interrupts.ts';
import { givenNames } from './lasting.ts';
import { isArcana } from './piles.ts';
import { offerCounters } from './reactions.ts';
import { acceptedTargets, canFinish, meetsRequirement } from './targets.ts';
import { announce } from './triggers.ts';
import { cardInHand, retirement, without } from './zones.ts';

export function findSpell(state: State, card: Value): Spell | null {
  return state.spells.findLast((spell) => spell.card === card) ?? null;
}

function updateSpell(state: State, spell: Spell, changes: Partial<Spell>): void {
  state.spells = state.spells.map((each) => (each === spell ? { ...spell, ...changes } : each));
}

function isSure({ card, minor }: Spell): boolean {
  return !minor && card.def.spell.sure === true;
}

export function cancelSpell(game: Game, card: Value): void {
  const spell = findSpell(game.state, card);
  if (spell === null || spell.cancelled || isSure(spell)) return;
  updateSpell(game.state, spell, { cancelled: true });
  game.driver.onEvent?.({ kind: 'cancelled', seat: spell.seat, card: spell.card });
}

function sortOf(value: Value | undefined): string {
  if (!isTagged(value)) return typeof value;
  return value.type === 'piece' ? value.kind : value.type;
}

/** What the spell would take now as its target number `aimed`, given the earlier ones in `locals`. */
function accepted(state: State, casting: Casting, value: Value | undefined): Value | undefined {
  return acceptedTargets(state, casting).find((each) => sameValue(each, value ?? null));
}

/**
 * This takes the place of the spell's first target of the same sort, or with none of the first that allows it, if the
 * spell could have been cast so. Its price stays paid.
 */
export function redirectSpell(game: Game, card: Value, to: Value): void {
  const { state } = game;
  const spell = findSpell(state, card);
  if (spell === null || spell.minor || isSure(spell)) return;
  const { targets } = spell.card.def.spell;
  const way = spell.card.copied ? 'copy' : 'hand';
  const cast: Casting = { spell: spell.card.def.spell, seat: spell.seat, locals: spell.locals, aimed: 0, way };
  const acceptedAs = (aimed: number): Value | undefined => accepted(state, { ...cast, aimed }, to);
  const ofSort = targets.findIndex(({ slot }) => sortOf(spell.locals[slot]) === sortOf(to));
  const at = ofSort >= 0 ? ofSort : targets.findIndex((_, aimed) => acceptedAs(aimed) !== undefined);
  const target = targets[at];
  const value = target && acceptedAs(at);
  if (target === undefined || value === undefined) return;
  const locals = spell.locals.with(target.slot, value);
  // A later target that has stopped qualifying for some other reason is no obstacle.
  const losesLaterTarget = targets.some(
    ({ slot }, aimed) =>
      aimed > at &&
      accepted(state, { ...cast, locals, aimed }, locals[slot]) === undefined &&
      accepted(state, { ...cast, aimed }, locals[slot]) !== undefined,
  );
  if (!losesLaterTarget && canFinish(state, { ...cast, locals, aimed: targets.length }, false))
    updateSpell(state, spell, { locals });
}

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

const cancellation: StepMaker<Card> = rule<Card>('cancellation', cancelSpell);

const proclamation: StepMaker<Card> = rule('proclamation', (game, card) => {
  announce(game, 'cast', card, 'spell');
});

const completion: StepMaker<{ card: Card; rightAway: boolean }> = rule('completion', (game, data) => {
  const spell = findSpell(game.state, data.card);
  game.state.spells = game.state.spells.filter((each) => each !== spell);
  retirement.run(game, data);
});

const resolution: StepMaker<{ card: Card; minorEffect: Step | null }> = rule(
  'resolution',
  (game, { card, minorEffect }) => {
    const spell = findSpell(game.state, card);
    if (spell?.cancelled === false)
      schedule(game, minorEffect ?? programStep(game, spell.card.def.spell.effect, spell.locals));
  },
);

/** No card is played, so nothing can answer it. */
export function playCopy(game: Game, spell: Spell): void {
  const { state } = game;
  const { card } = spell;
  state.resolving = [...state.resolving, card];
  state.spells = [...state.spells, spell];
  schedule(game, resolution({ card, minorEffect: null }));
  schedule(game, completion({ card, rightAway: false }));
}

/** The card has been paid for. `minorEffect` stands in for its spell where it is used for its minor spell. */
export function playCard(game: Game, spell: Spell, minorEffect: Step | null, rightAway: boolean): void {
  const { state } = game;
  const { card, seat } = spell;
  const player = playerAt(state, seat);
  player.hand = without(player.hand, card);
  state.resolving = [...without(state.resolving, card), card];
  state.spells = [...state.spells, spell];
  game.driver.onEvent?.({ kind: 'played', seat, card });
  announce(game, 'played', card, 'spell');
  if (!spell.minor) attempt(game, 'cast', card, 'spell', proclamation, card, cancellation(card));
  offerCounters(game, card, seat);
  schedule(game, resolution({ card, minorEffect }));
  schedule(game, completion({ card, rightAway }));
}

export function checkMinorSpell(
  state: State,
  seat: Seat,
  held: FromHand,
  kind: MinorSpell['kind'],
  rule: string,
  refusals: Refusal[],
): void {
  const card = cardInHand(state, seat, held);
  if (card === undefined) refusals.push({ rule, reason: 'not in hand', about: held.card });
  else if (card.def.minor?.kind !== kind) refusals.push({ rule, reason: 'wrong minor spell', about: held.card });
  else checkSouls(state, seat, card.def.minor.cost, rule, refusals);
}

export function playMinorSpell(game: Game, seat: Seat, held: FromHand, effect: (card: Card<ArcanaDef>) => Step): void {
  const card = cardInHand(game.state, seat, held);
  if (card === undefined) return;
  addResource(game, seat, 'souls', -(card.def.minor?.cost ?? 0));
  playCard(
    game,
    { card, seat, locals: givenNames(card, 'spell', seat), minor: true, cancelled: false },
    effect(card),
    false,
  );
}
