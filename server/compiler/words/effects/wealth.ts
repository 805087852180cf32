/** Effects on souls, Favours, Disfavours, counters and victory. */
import { declareWinner } from '../../../engine/effects.ts';
import { does, order, states } from '../../../text/clauses.ts';
import { plural, wordCount } from '../../../text/english.ts';
import { amountText } from '../../../text/phrases.ts';
import { effect } from './effect-word.ts';

export const WEALTH_EFFECTS = {
  give: effect({
    form: 'give <quantity:N souls|favours|disfavours|COUNTER> to <to:X>',
    example: 'give 3 souls to you',
    help: 'Gives that many to a player, or to each of a list. Anything can be given a counter, and a lieutenant `extra_pay`. An amount below 0 gives nothing.',
    isTame: true,
    compile({ quantity, to }, operands) {
      const heap = operands.heap(quantity.unit);
      const amount = operands.amount(quantity.amount, {
        limit: 'amount',
        what: 'souls, Favours or counters in one heap',
      });
      const holders = operands.holders(to, heap);
      return (game, scope) => {
        const given = amount(scope);
        for (const holder of holders(scope)) heap.add(game, holder, given, scope);
      };
    },
    english: ({ quantity, to }, say) =>
      say.isResource(quantity) || say.isYou(to)
        ? does(say.subject(to), 'gain', amountText(say.quantity(quantity)))
        : order('put', amountText(say.quantity(quantity)), 'on', say.each(to)),
    recipient: ({ to }) => to,
  }),
  take: effect({
    form: 'take <quantity:N souls|favours|disfavours|COUNTER> from <from:X>',
    example: 'take 3 souls from foe',
    help: 'Takes that many away, or as many as there are. N can be `all`.',
    rule: 'G8',
    isTame: true,
    compile({ quantity, from }, operands) {
      const heap = operands.heap(quantity.unit);
      const [amount, holders] = [operands.share(quantity.amount, heap), operands.holders(from, heap)];
      return (game, scope) => {
        const taken = amount(scope);
        for (const holder of holders(scope)) heap.add(game, holder, 0 - taken(holder), scope);
      };
    },
    english: ({ quantity, from }, say) =>
      say.isResource(quantity) || say.isYou(from)
        ? does(say.subject(from), 'lose', amountText(say.quantity(quantity, from)))
        : order('remove', amountText(say.quantity(quantity)), 'from', say.each(from)),
  }),
  transfer: effect({
    form: 'transfer <quantity:N souls|favours|disfavours|COUNTER> from <from:X> to <to:Y>',
    example: 'transfer 3 souls from foe to you',
    help: 'Moves that many from one to another, but only what the first has. From a list, each gives; to a list, each gets. N can be `all`.',
    isTame: true,
    compile({ quantity, from, to }, operands) {
      const heap = operands.heap(quantity.unit);
      const amount = operands.share(quantity.amount, heap);
      const [givers, takers] = [operands.holders(from, heap), operands.holders(to, heap)];
      return (game, scope) => {
        const [moved, sources, targets] = [amount(scope), givers(scope), takers(scope)];
        // Measured first, so that nobody hands on what this has just brought.
        for (const [source, share] of sources.map((each) => [each, moved(each)] as const)) {
          for (const target of targets)
            if (target !== source) heap.add(game, target, 0 - heap.add(game, source, 0 - share, scope), scope, source);
        }
      };
    },
    english({ quantity, from, to }, say) {
      if (!say.isResource(quantity))
        return order('move', amountText(say.quantity(quantity)), 'from', say.each(from), 'to', say.each(to));
      const [giver, taker, amount] = [say.subject(from), say.noun(to), say.quantity(quantity, from)];
      const handing = (share: string): string =>
        wordCount(taker) > 3 ? `${share}${share.includes(',') ? ',' : ''} to ${taker}` : `${taker} ${share}`;
      if (quantity.unit.word === 'soul') return does(giver, 'pay', handing(amountText(amount)));
      const owned = (): string => `of ${say.isYou(from) ? 'your' : 'their'} ${plural(amount.unit ?? '')}`;
      const share = amountText(amount, typeof amount.count === 'number' && amount.rest === '' ? owned : undefined);
      return does(giver, 'give', handing(share));
    },
  }),
  crown: effect({
    form: 'crown <subject:P>',
    example: 'crown you',
    help: 'That player wins, unless another has already. Play stops as the phase ends.',
    rule: 'E4',
    stirs: ['crowned'],
    compile({ subject }, operands) {
      const player = operands.seat(subject);
      return (game, scope) => {
        const seat = player(scope);
        if (seat !== null) declareWinner(game, seat);
      };
    },
    english: ({ subject }, say) => states(say.subject(subject), 'win', 'the game'),
  }),
};
