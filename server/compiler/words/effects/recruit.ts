/** The effect that brings in a lieutenant or a daemon. */
import type { Expression, Recruitment } from '../../../../grammar/syntax/index.ts';
import { enlistDaemon, enlistLieutenant, newDaemon, recruitLieutenant } from '../../../engine/effects.ts';
import { isA, schedule } from '../../../engine/index.ts';
import { does } from '../../../text/clauses.ts';
import { oneOrMany } from '../../expressions/compile.ts';
import { itemsOf, placesIn } from '../readers.ts';
import { itemType } from '../types.ts';
import type { EffectWord } from './effect-word.ts';

/** The bare kind, which leaves it to chance who comes. */
function isAnyone(subject: Expression): boolean {
  return subject.kind === 'selection' && subject.side === undefined;
}

export const RECRUIT: EffectWord<Recruitment> = {
  form: 'recruit lieutenant|NAME for P at PLACE, recruit daemon|NAME for P',
  help: 'Takes a lieutenant from a rolled box or the next daemon of the deck, for free. One that is named must be in a box, the reserve or the deck, or eliminated.',
  rule: 'U2',
  stirs: ['created'],
  compile(node, operands) {
    const { type, run } = oneOrMany(operands.env, node.subject, ['lieutenant', 'daemon'], '`recruit`');
    const [player, place] = [operands.seat(node.for), node.at && operands.one(node.at, 'place')];
    if (itemType(type) === 'daemon' && node.at)
      operands.refuse(node.at, 'A daemon has no place on the board', 'leave out `at`.');
    if (itemType(type) === 'lieutenant' && !node.at)
      operands.refuse(node, 'Nothing says where the lieutenant goes', 'add `at` and a place.');
    return (game, scope) => {
      const [seat, [where]] = [player(scope), placesIn(place?.(scope) ?? null)];
      if (seat === null) return;
      if (isAnyone(node.subject)) {
        if (place === undefined) schedule(game, newDaemon(seat));
        else if (where !== undefined) recruitLieutenant(game, seat, where);
        return;
      }
      for (const item of itemsOf(run(scope))) {
        const def = isA('piece', item) ? item.def : item;
        if (isA('daemon', def)) enlistDaemon(game, def, seat);
        else if (isA('lieutenant', def) && where !== undefined) enlistLieutenant(game, def, seat, where);
      }
    };
  },
  english({ subject, for: player, at }, say) {
    const who = say.subject(player);
    const anyone = at ? 'a lieutenant' : 'the top daemon of the deck';
    const recruit = isAnyone(subject) ? anyone : say.noun(subject);
    return does(who, 'recruit', recruit, at && `for free ${say.at(at)}`);
  },
};
