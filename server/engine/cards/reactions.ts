/** Playing a card from the hand in answer to another (A6), or to anything else that it names. */
import { cardInHand, copyOf } from '../model/card-zones.ts';
import type { Casting, DecisionRule, Opening } from '../model/decisions.ts';
import { schedule } from '../model/game.ts';
import type { FromHand, MoveOf } from '../model/moves.ts';
import type { State } from '../model/state.ts';
import { beginCasting } from './casting.ts';
import { reactionCasting, reactionOffer, waitsFor } from './openings.ts';
import { checkCasting, nextTargetNamed, openingTargets } from './targets.ts';
import { cardsToPlay } from './zones.ts';

function castingFromHand(state: State, opening: Opening, held: FromHand): Casting | null {
  const card = cardInHand(state, opening.seat, held);
  return card === undefined ? null : reactionCasting(state, opening, card);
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
  candidates(state, opening, verb) {
    const moves: MoveOf<'counter'>[] = [];
    for (const held of verb === 'allow'
      ? []
      : cardsToPlay(state, opening.seat, (def) => waitsFor(def, opening.happening))) {
      const casting = castingFromHand(state, opening, held);
      for (const targets of casting === null ? [] : openingTargets(state, casting))
        moves.push({ verb: 'counter', card: held.card, targets, ...copyOf(held) });
    }
    return moves;
  },
  check(state, opening, move, refusals) {
    if (move.verb === 'allow') return;
    const casting = castingFromHand(state, opening, move);
    if (casting !== null) checkCasting(state, casting, move.targets, 'A6', refusals);
    else {
      const reason = cardInHand(state, opening.seat, move) === undefined ? 'not in hand' : 'wrong timing';
      refusals.push({ rule: 'A6', reason, about: move.card });
    }
  },
  apply(game, { seat, happening, subject, cause, culprit, way }, move) {
    const opening = { seat, happening, subject, cause, culprit, way };
    const casting = move.verb === 'counter' ? castingFromHand(game.state, opening, move) : null;
    if (casting === null || move.verb === 'allow') return;
    beginCasting(game, casting, move.targets);
    schedule(game, reactionOffer(opening));
  },
};
