/** A played card: the chance to counter it (A6), its effect, and what other cards can do to it meanwhile. */
import { addResource, checkSouls } from '../changes/resources.ts';
import { cardInHand, findSpell, without } from '../model/card-zones.ts';
import type { ArcanaDef, MinorSpell } from '../model/content.ts';
import type { Casting } from '../model/decisions.ts';
import { rule, schedule, type Game, type Step, type StepMaker } from '../model/game.ts';
import type { FromHand } from '../model/moves.ts';
import { playerAt } from '../model/players.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Spell, State } from '../model/state.ts';
import { isTagged, sameValue, type Card, type Seat, type Value } from '../model/values.ts';
import { programStep } from './frames.ts';
import { attempt } from './interrupts.ts';
import { givenNames, retirement } from './lasting.ts';
import { reactionOffer } from './openings.ts';
import { acceptedTargets, canFinish } from './targets.ts';
import { announce } from './triggers.ts';

function updateSpell(state: State, spell: Spell, changes: Partial<Spell>): void {
  state.spells = state.spells.map((each) => (each === spell ? { ...spell, ...changes } : each));
}

function isSure({ card, minor }: Spell): boolean {
  return !minor && card.def.spell.sure === true;
}

export function cancelSpell(game: Game, card: Value): void {
  const spell = findSpell(game.state, card);
  if (spell === null || spell.cancelled) return;
  if (isSure(spell))
    return game.driver.overhearer?.spared(spell.card, 'spell', spell.card.def.spell.effect.origin, game.chain);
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

const cancellation: StepMaker<Card> = rule<Card>('cancellation', cancelSpell);

const proclamation: StepMaker<Card> = rule('proclamation', (game, card) => {
  announce(game, 'cast', card, 'spell');
});

const completion: StepMaker<{ card: Card; rightAway: boolean }> = rule('completion', (game, data) => {
  const spell = findSpell(game.state, data.card);
  game.state.spells = game.state.spells.filter((each) => each !== spell);
  retirement.run(game, data);
});

interface Resolving {
  readonly card: Card;
  readonly minorEffect: Step | null;
  /** The players who have yet to have their chance to counter it (A6). */
  readonly rivals: readonly Seat[];
}

const resolution: StepMaker<Resolving> = rule('resolution', (game, { card, minorEffect, rivals }) => {
  const spell = findSpell(game.state, card);
  if (spell?.cancelled !== false) return;
  for (const seat of rivals) {
    reactionOffer.run(game, {
      seat,
      happening: 'counter',
      subject: card,
      cause: 'spell',
      culprit: null,
      way: undefined,
    });
    if (game.scheduled.length > 0)
      return schedule(game, resolution({ card, minorEffect, rivals: rivals.slice(rivals.indexOf(seat) + 1) }));
  }
  schedule(game, minorEffect ?? programStep(game, spell.card.def.spell.effect, spell.locals));
});

/** No card is played, so nothing can answer it. */
export function playCopy(game: Game, spell: Spell): void {
  const { state } = game;
  const { card } = spell;
  state.resolving = [...state.resolving, card];
  state.spells = [...state.spells, spell];
  schedule(game, resolution({ card, minorEffect: null, rivals: [] }));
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
  schedule(game, resolution({ card, minorEffect, rivals: state.rankOrder.filter((rival) => rival !== seat) }));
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
  const spell = { card, seat, locals: givenNames(card, 'spell', seat), minor: true, cancelled: false };
  playCard(game, spell, effect(card), false);
}
