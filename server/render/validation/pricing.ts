/** The answer to "what should this spell cost?" */
import type { PriceList, PriceVerdict } from '../../analysis/validation/balance/pricing.ts';
import type { Settings } from '../../analysis/validation/jobs.ts';
import { counted, figure, listed } from '../../text/english.ts';
import { methodOf, type Answer, type Verdict } from './answer.ts';
import { changeText, estimateText, rangeText, share } from './figures.ts';

/** Plain data. */
export interface Pricing extends PriceList {
  readonly card: string;
  /** Null where it varies. */
  readonly printedCost: number | null;
  readonly settings: Settings;
  /** Why the bots' figures say little about it. */
  readonly unvalued: string | null;
}

/** Neighbours in the list are told as one stretch. */
function costsText({ prices }: Pricing): string {
  const stretches: number[][] = [[]];
  for (const { cost, standing } of prices) {
    if (standing === 'fair') stretches.at(-1)?.push(cost);
    else stretches.push([]);
  }
  const told = stretches.flatMap(([first, ...rest]) =>
    first === undefined ? [] : rest.length === 0 ? `${first}` : `${first} to ${rest.at(-1)}`,
  );
  return listed(told, 'or');
}

function verdictOf(pricing: Pricing): Verdict {
  const { card, prices, fairCosts, printedCost, progress, slope, unvalued } = pricing;
  const doubt = (text: string): Verdict => ({ tone: 'doubt', text });
  const all = (...standings: readonly (PriceVerdict | null)[]): boolean =>
    prices.every(({ standing }) => standings.includes(standing));
  if (progress === 'interrupted') return doubt('Interrupted. These are the figures so far.');
  if (prices.length === 0 || prices.some(({ standing }) => standing === null))
    return doubt('There were too few games to name a price: leave out --games.');
  if (unvalued !== null) return doubt(`Bots cannot price ${card}: ${unvalued}. Try it at the table.`);
  const flat = slope?.hardlyMatters
    ? ` Its cost hardly matters: from 0 to ${counted(slope.upTo, 'soul')}, its worth falls by ${estimateText('win', slope.fall)}.`
    : '';
  if (fairCosts.length === 0) {
    const dearest = prices.at(-1)?.cost ?? 0;
    const why = all('too weak', 'low')
      ? 'It is weak even when it is free.'
      : all('too strong', 'high')
        ? `It is strong even at ${counted(dearest, 'soul')}.`
        : 'It goes from strong to never worth its cost.';
    return { tone: 'bad', text: `No cost that was tried makes ${card} fair. ${why}${flat}` };
  }
  const isFair = printedCost === null || fairCosts.includes(printedCost);
  const printed = printedCost === null ? '' : ` Its printed cost is ${printedCost}.`;
  return {
    tone: isFair ? 'good' : 'doubt',
    text: `${card} sits among the base cards at a cost of ${costsText(pricing)}.${printed}${flat}`,
  };
}

export function pricingAnswer(pricing: Pricing): Answer {
  const { card, prices, printedCost, yardstick, settings } = pricing;
  const rows = prices.map(({ cost, change, pairs, cast, standing }) => ({
    cells: [
      counted(cost, 'soul') + (cost === printedCost ? ' (printed)' : ''),
      changeText('win', change.mean),
      rangeText('win', change),
      figure(pairs),
      share(cast),
      standing ?? '',
    ],
    estimate: change,
    isMarked: standing === 'too strong' || standing === 'too weak',
  }));
  const heads = ['cost', 'points', '95% interval', 'pairs', 'cast', ''];
  const title = "Change in the holder's chance to win, at each cost";
  return {
    title: `The price of ${card}`,
    verdict: verdictOf(pricing),
    method: methodOf(settings),
    tables: rows.length === 0 ? [] : [{ title, gauge: 'win', yardstick, heads, rows }],
    notes: [],
  };
}
