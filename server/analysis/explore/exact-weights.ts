import { gcd } from './whole-numbers.ts';

interface Entry {
  amount: bigint;
  /** The index of the denominator that it was last written over. */
  era: number;
}

/**
 * Exact probabilities by node, as whole numbers over one denominator that grows only when a division needs it.
 * Adding two is then a plain addition, and no long fraction is ever reduced.
 */
export class ExactWeights {
  readonly #entries: Map<number, Entry> = new Map();
  readonly #denominators: bigint[] = [1n];
  /** From an earlier era's denominator to today's. */
  readonly #scales: Map<number, bigint> = new Map();

  get denominator(): bigint {
    return this.#denominators.at(-1) ?? 1n;
  }

  read(node: number): bigint {
    const entry = this.#entries.get(node);
    return entry === undefined ? 0n : this.#refreshed(entry).amount;
  }

  take(node: number): bigint {
    const amount = this.read(node);
    this.#entries.delete(node);
    return amount;
  }

  add(node: number, amount: bigint): void {
    const entry = this.#entries.get(node);
    if (entry === undefined) this.#entries.set(node, { amount, era: this.#denominators.length - 1 });
    else this.#refreshed(entry).amount += amount;
  }

  /** Divides amounts exactly. The denominator may grow, so any other amount that was read before is out of date. */
  divide(amounts: readonly bigint[], divisor: bigint): bigint[] {
    const common = amounts.reduce((shared, amount) => gcd(shared, amount % shared), divisor);
    if (common !== divisor) {
      this.#denominators.push(this.denominator * (divisor / common));
      this.#scales.clear();
    }
    return amounts.map((amount) => amount / common);
  }

  #refreshed(entry: Entry): Entry {
    const today = this.#denominators.length - 1;
    if (entry.era === today) return entry;
    const scale = this.#scales.get(entry.era) ?? this.denominator / (this.#denominators[entry.era] ?? 1n);
    this.#scales.set(entry.era, scale);
    entry.amount *= scale;
    entry.era = today;
    return entry;
  }
}
