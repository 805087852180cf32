/** Spends games where an answer is still open. */
import type { Heat, PairedGames, Settings } from '../jobs.ts';
import type { Account } from './account.ts';
import { FEWEST_PAIRS } from './ledger.ts';

/** A card gets the games of the settings, and as many again while it is open, up to this many times in all. */
const MOST_LOOKS: number = 12;

/** Plays so many deals, and says whether all were played. `share` is of all the looks, once this one is over. */
export type Dealer = (
  games: Omit<PairedGames, 'benched'>,
  deals: number,
  onDeal: (heats: readonly Heat[], index: number) => void,
  share: number,
) => Promise<boolean>;

/** One look at each of the accounts, on the same deals. */
export function look(
  accounts: readonly Account[],
  number: number,
  { games, players }: Pick<Settings, 'games' | 'players'>,
  dealer: Dealer,
): Promise<boolean> {
  const deals = Math.ceil(games / players);
  const firstDeal = number * deals;
  const onDeal = (heats: readonly Heat[], index: number): void =>
    heats.forEach((heat, at) => accounts[at]?.add(firstDeal + index, heat));
  // Each look has fewer cards than the last.
  const share = 1 - (1 - (number + 1) / MOST_LOOKS) ** 2;
  return dealer(
    { firstDeal, pairs: games, arms: accounts.map(({ arm }) => arm) },
    accounts.length > 0 ? deals : 0,
    onDeal,
    share,
  );
}

/** Looks at all, and again at those that are open. False if that was cut short. */
export async function inLooks<Item>(
  all: readonly Item[],
  games: number,
  isOpen: (item: Item) => boolean,
  lookAt: (items: readonly Item[], number: number) => Promise<boolean>,
): Promise<boolean> {
  const most = games < FEWEST_PAIRS ? 1 : MOST_LOOKS;
  for (let [number, open] = [0, all]; number < most && open.length > 0; number++, open = open.filter(isOpen))
    if (!(await lookAt(open, number))) return false;
  return true;
}

/** The `--games` with which a card would get the pairs that it needs. */
export function gamesToSettle(pairsNeeded: number): number {
  return Math.max(FEWEST_PAIRS, 10 * Math.ceil((1.25 * pairsNeeded) / MOST_LOOKS / 10));
}
