/** What a spell is worth at each of a row of costs, on the same deals. */
import type { Settings } from '../jobs.ts';
import { Account } from './account.ts';
import { FEWEST_PAIRS, isNeverWorthIt, Ledger, toleranceOf, type Measurement } from './ledger.ts';
import { inLooks, look, type Dealer } from './looks.ts';
import type { Estimate } from './statistics.ts';
import type { Yardstick } from './yardsticks.ts';

/** `high` and `low` are outside the band of most base cards, but not shown to be outliers. */
export type PriceVerdict = 'too strong' | 'high' | 'fair' | 'low' | 'too weak';

export interface Price {
  readonly cost: number;
  readonly pairs: number;
  readonly change: Estimate;
  /** The share of its games in which it was cast. */
  readonly cast: number;
  /** Null where there were too few games to say. */
  readonly standing: PriceVerdict | null;
}

export interface PriceList {
  readonly progress: 'complete' | 'interrupted';
  readonly prices: readonly Price[];
  readonly fairCosts: readonly number[];
  /** What its worth falls by between no cost and `upTo`, and whether that is shown to be small. */
  readonly slope: { readonly upTo: number; readonly fall: Estimate; readonly hardlyMatters: boolean } | null;
  readonly yardstick: Yardstick | null;
}

const COSTS: readonly number[] = [0, 1, 2, 3, 4, 6, 9, 13, 18, 25];
/** Nearly all base spells cost no more. */
const USUAL_COST: number = 6;
const SMALL_FALL: number = 0.03;
/** The costs bear each other out, so each gets fewer looks than a card. */
const LOOKS: number = 4;

function priceOf(account: Account, ledger: Ledger): Price[] {
  const measurement = ledger.measurementOf(account);
  const [win] = measurement?.readings ?? [];
  if (measurement === null || win === undefined) return [];
  const { pairs, uses, readings } = measurement;
  const band = 2 * Math.max(0, ...ledger.yardsticks.slice(0, 1).map(toleranceOf));
  const standingOf = (): PriceVerdict => {
    if (readings.some(({ outlier }) => outlier === 'high')) return 'too strong';
    if (win.outlier === 'low' || isNeverWorthIt(measurement)) return 'too weak';
    return win.excess > band ? 'high' : win.excess < -band ? 'low' : 'fair';
  };
  const standing = pairs < FEWEST_PAIRS ? null : standingOf();
  return [{ cost: account.arm.cost ?? 0, pairs, change: win.change, cast: uses.cast / pairs, standing }];
}

export async function priceList(
  card: number,
  printed: number | null,
  settings: Settings,
  dealer: Dealer,
): Promise<PriceList & { readonly atNoCost: Measurement | null }> {
  const costs = [...new Set([...COSTS, printed ?? 0])].sort((one, other) => one - other);
  const accounts = costs.map((cost) => new Account({ cards: [card], cost }, 'arcana'));
  const ledger = new Ledger(accounts, settings.players);
  const isOpen = (account: Account): boolean =>
    ledger.isOpen(account) && account.pairs < (LOOKS - 0.5) * settings.games;
  const isWhole = await inLooks(accounts, settings.games, isOpen, (open, number) =>
    look(open, number, settings, dealer),
  );
  const prices = accounts.flatMap((account) => priceOf(account, ledger));
  const [free, usual] = [0, USUAL_COST].map((cost) => accounts[costs.indexOf(cost)]?.sample('win'));
  const fall = free && usual && usual.pairs >= FEWEST_PAIRS ? free.less(usual).estimate : null;
  return {
    progress: isWhole ? 'complete' : 'interrupted',
    prices,
    fairCosts: prices.flatMap(({ cost, standing }) => (standing === 'fair' ? cost : [])),
    slope: fall && { upTo: USUAL_COST, fall, hardlyMatters: fall.low > -SMALL_FALL && fall.high < SMALL_FALL },
    yardstick: ledger.yardsticks[0] ?? null,
    atNoCost: ledger.measurementOf(accounts[0]),
  };
}
