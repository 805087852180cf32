/** A played card: the chance to counter it (A6), its effect, and what other cards can do to it meanwhile. */
import { addResource, checkSouls } from '../changes/resources.ts';
import type { ArcanaDef, MinorSpell } from '../model/content.ts';
import type { Casting } from '../model/decisions.ts';
import { rule, schedule, type Game, type Step, type StepMaker } from '../model/game.ts';
import type { FromHand } from '../model/moves.ts';
import { playerAt } from '../model/players.ts';
import { SLOT } from '../model/program.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Spell, State } from '../model/state.ts';
import { isA, isTagged, playerRef, type Card, type Seat, type Value } from '../model/values.ts';
import { isProtected } from '../stats.ts';
import { beginCasting, castingOf } from './casting.ts';
import { programStep } from './frames.ts';
import { attempt } from './interrupts.ts';
import { givenNames, isThing } from './lasting.ts';
import { isArcana } from './piles.ts';
import { offerCounters } from './reactions.ts';
import { canFinish, meetsRequirement } from './targets.ts';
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

/** The spell's first target of the same sort becomes this one, whether or not its caster could have chosen it. */
export function redirectSpell(game: Game, card: Value, to: Value): void {
  const spell = findSpell(game.state, card);
  if (
    spell === null ||
    spell.minor ||
    isSure(spell) ||
    to === null ||
    (isThing(to) && isProtected(game.state, to, 'spell'))
  )
    return;
  const target = spell.card.def.spell.targets.find(({ slot }) => sortOf(spell.locals[slot]) === sortOf(to));
  if (target !== undefined) updateSpell(game.state, spell, { locals: spell.locals.with(target.slot, to) });
}

/** A card that is not being played is cast afresh by `caster`, if its time and its requirement allow. */
function freshCopy(state: State, card: Card, seat: Seat, caster: Value): Casting | null {
  if (!isArcana(card) || card.def.timing === 'reaction' || (card.def.timing === 'combat' && state.battle === null))
    return null;
  const casting: Casting = { ...castingOf(state, seat, card, isA('daemon', caster) ? caster : null), way: 'copy' };
  return meetsRequirement(state, casting) ? casting : null;
}

/** The copy is free and cannot be countered. That of a spell under way keeps its caster. `seat` chooses its targets. */
export function copySpell(game: Game, card: Card, seat: Seat, caster: Value): void {
  const spell = findSpell(game.state, card);
  if (spell?.minor === true) return;
  const casting: Casting | null =
    spell === null
      ? freshCopy(game.state, card, seat, caster)
      : {
          spell: spell.card.def.spell,
          seat,
          locals: spell.locals.with(SLOT.you, playerRef(seat)),
          aimed: 0,
          way: 'copy',
        };
  if (casting !== null && canFinish(game.state, casting, false)) beginCasting(game, casting, []);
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
