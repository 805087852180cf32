/** Playing a card from the hand in answer to another (A6), or to anything else that it names. */
import type { ArcanaDef } from '../model/content.ts';
import { ask, type Casting, type DecisionRule, type Opening } from '../model/decisions.ts';
import { rule, schedule, type Game, type StepMaker } from '../model/game.ts';
import type { FromHand } from '../model/moves.ts';
import { playerAt } from '../model/players.ts';
import { SLOT } from '../model/program.ts';
import type { State } from '../model/state.ts';
import { isA, type Card, type Seat } from '../model/values.ts';
import { beginCasting, castingOf } from './casting.ts';
import { isPrevented } from './interrupts.ts';
import { isArcana } from './piles.ts';
import { findSpell } from './spells.ts';
import { checkCasting, nextTargetNamed, openingTargets } from './targets.ts';
import { noticing } from './triggers.ts';
import { cardInHand, cardsToPlay } from './zones.ts';

function waitsFor({ timing, reactsTo }: ArcanaDef, happening: Opening['happening']): boolean {
  return timing === 'reaction' && (reactsTo?.happening ?? 'counter') === happening;
}

/** How the card would be cast in this opening, or null if it does not answer it. */
function reactionCasting(
  state: State,
  { seat, happening, subject, cause }: Opening,
  card: Card<ArcanaDef>,
): Casting | null {
  const { reactsTo } = card.def;
  if (!waitsFor(card.def, happening)) return null;
  const casting = castingOf(state, seat, card, null);
  const locals =
    reactsTo === null
      ? casting.locals.with(SLOT.spell, subject)
      : noticing(state, reactsTo, casting.locals, subject, cause);
  return locals === null ? null : { ...casting, locals };
}

function castingFromHand(state: State, opening: Opening, held: FromHand): Casting | null {
  const card = cardInHand(state, opening.seat, held);
  return card === undefined ? null : reactionCasting(state, opening, card);
}

export function holdsReaction(state: State, opening: Opening): boolean {
  for (const card of playerAt(state, opening.seat).hand) {
    if (waitsFor(card.def, opening.happening) && reactionCasting(state, opening, card) !== null) return true;
  }
  return false;
}

export const reactionOffer: StepMaker<Opening> = rule('reaction offer', (game, { seat, happening, subject, cause }) => {
  const { state } = game;
  const opening = { seat, happening, subject, cause };
  if (isA('card', subject) && isArcana(subject) && findSpell(state, subject)?.cancelled !== false) return;
  if (happening.startsWith('before ') && isPrevented(game)) return;
  const idle = !holdsReaction(state, opening);
  if (!idle || (happening === 'counter' && game.driver.hearsIdle)) ask(game, { kind: 'reaction', idle, ...opening });
});

export function offerCounters(game: Game, card: Card, player: Seat): void {
  for (const seat of game.state.rankOrder) {
    if (seat !== player) schedule(game, reactionOffer({ seat, happening: 'counter', subject: card, cause: 'spell' }));
  }
}

export const reactionRule: DecisionRule<'reaction', 'counter' | 'allow'> = {
  verbs: ['counter', 'allow'],
  concerns(state, opening, move) {
    if (move.verb === 'allow') return true;
    if (move.card.reactsTo === null) return opening.happening === 'counter';
    return reactionCasting(state, opening, { type: 'card', def: move.card }) !== null;
  },
  subject(state, opening, move) {
    const casting = move.verb === 'counter' && castingFromHand(state, opening, move);
    return casting ? nextTargetNamed(state, casting, move.targets[0]) : null;
  },
  fallback: () => ({ verb: 'allow' }),
  candidates: (state, opening) =>
    cardsToPlay(state, opening.seat).flatMap((held) => {
      const casting = castingFromHand(state, opening, held);
      return casting === null
        ? []
        : openingTargets(state, casting).map((targets) => ({ verb: 'counter' as const, ...held, targets }));
    }),
  check(state, opening, move, refusals) {
    if (move.verb === 'allow') return;
    const casting = castingFromHand(state, opening, move);
    if (casting !== null) checkCasting(state, casting, move.targets, 'A6', refusals);
    else {
      const reason = cardInHand(state, opening.seat, move) === undefined ? 'not in hand' : 'wrong timing';
      refusals.push({ rule: 'A6', reason, about: move.card });
    }
  },
  apply(game, { seat, happening, subject, cause }, move) {
    const opening = { seat, happening, subject, cause };
    const casting = move.verb === 'counter' ? castingFromHand(game.state, opening, move) : null;
    if (casting === null || move.verb === 'allow') return;
    beginCasting(game, casting, move.targets);
    schedule(game, reactionOffer(opening));
  },
};
