/** Whether two cards in one hand are worth far more than their parts. */
import type { Account } from './account.ts';
import { barFor, FEWEST_PAIRS } from './ledger.ts';
import { estimateOf, type Estimate, type Figure } from './statistics.ts';

export interface Synergy {
  readonly cards: readonly number[];
  readonly pairs: number;
  readonly together: Estimate;
  /** The sum of what each is worth alone. */
  readonly parts: number;
  readonly surplus: Estimate;
  /** `open` is a surplus that may be large, and is not shown to be. */
  readonly verdict: 'far more' | 'open' | 'plain';
}

/** A surplus is large if it is shown to pass this, and a quarter of the parts. */
const LEAST_SURPLUS: number = 0.03;
/** A first look at a pair is short, so only a surplus of this size is followed up. */
const WORTH_FOLLOWING: number = 0.1;

/** `tests` is how many pairs are judged together. */
export function synergyOf(account: Account, alone: readonly Figure[], tests: number): Synergy {
  const together = account.sample('win').figure;
  const parts = alone.reduce((sum, { mean }) => sum + mean, 0);
  const surplus = {
    mean: together.mean - parts,
    error: Math.hypot(together.error, ...alone.map(({ error }) => error)),
  };
  const large = LEAST_SURPLUS + Math.max(0, parts) / 4;
  const isShown = account.pairs >= FEWEST_PAIRS && surplus.mean - barFor(tests) * surplus.error > large;
  return {
    cards: account.arm.cards,
    pairs: account.pairs,
    together: estimateOf(together),
    parts,
    surplus: estimateOf(surplus),
    verdict: isShown ? 'far more' : surplus.mean > Math.max(large, WORTH_FOLLOWING) ? 'open' : 'plain',
  };
}
