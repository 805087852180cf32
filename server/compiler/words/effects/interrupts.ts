/** Effects on what is about to happen: an event, a die or a spell. */
import { cancelSpell, copySpell, prevent, redirectSpell, rerollDie } from '../../../engine/effects.ts';
import { SLOT } from '../../../engine/index.ts';
import { order } from '../../../text/clauses.ts';
import { effect } from './effect-word.ts';

export const INTERRUPT_EFFECTS = {
  prevent: effect({
    form: 'prevent',
    example: 'prevent',
    help: 'Stops the event from happening. It stands in a `before` block, or in a card with `timing reaction before`.',
    isTame: true,
    compile(node, operands) {
      operands.requirePreventable(node);
      return (game) => prevent(game);
    },
    english: (_, say) => say.prevention(),
  }),
  reroll: effect({
    form: 'reroll <subject:DIE>',
    example: 'reroll r',
    help: 'Rolls the die of a `rolled` event again. `set r to 6` turns it to a face instead.',
    stirs: ['rolled'],
    isTame: true,
    compile({ subject }, operands) {
      operands.one(subject, 'die');
      return (game) => rerollDie(game);
    },
    english: ({ subject }, say) => order('reroll', say.noun(subject)),
  }),
  cancel: effect({
    form: 'cancel <subject:spell>',
    example: 'cancel spell',
    help: 'The card that is being played has no effect. Its cost stays paid.',
    rule: 'A6',
    isTame: true,
    compile({ subject }, operands) {
      const spells = operands.cards(subject);
      return (game, scope) => spells(scope).forEach((card) => cancelSpell(game, card));
    },
    english: ({ subject }, say) => order('cancel', say.noun(subject)),
  }),
  copy: effect({
    form: 'copy <subject:spell|CARD>',
    example: 'copy spell',
    help: "You cast a free copy of the spell that is being cast, or of any card's spell, and choose its targets. The copy is a thing of its own.",
    rule: 'A5',
    stirs: ['cast'],
    compile({ subject }, operands) {
      const [spells, players] = [operands.cards(subject), operands.seatsOrYou(undefined, null)];
      return (game, scope) => {
        for (const card of spells(scope))
          for (const seat of players(scope))
            copySpell(game, card, seat, scope.locals[SLOT.caster] ?? scope.locals[SLOT.card] ?? null);
      };
    },
    english: ({ subject }, say) => order('cast', `a copy of ${say.noun(subject)} for free`),
  }),
  redirect: effect({
    form: 'redirect <subject:spell> to <to:X>',
    example: 'redirect spell to victim',
    help: 'X takes the place of the first target of its kind, if the spell could have been cast on it.',
    rule: 'A5',
    compile({ subject, to }, operands) {
      const [spells, target] = [operands.cards(subject), operands.one(to, 'thing')];
      operands.keepsHold();
      return (game, scope) => {
        const [cards, value] = [spells(scope), target(scope)];
        if (value !== null) for (const card of cards) redirectSpell(game, card, value);
      };
    },
    english: ({ subject, to }, say) => order('make', `${say.noun(to)} the target of ${say.noun(subject)}`),
  }),
};
