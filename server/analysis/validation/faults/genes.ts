/** A trial is made from one seed for each of its aspects. To change a few and keep the rest gives a trial nearby. */
import { seededChance } from '../../../engine/index.ts';

const ASPECTS = [
  'seats',
  'company',
  'timing',
  'turn',
  'souls',
  'favours',
  'disfavours',
  'daemons',
  'control',
  'fronts',
  'pieces',
  'figures',
  'hands',
  'decks',
  'visitors',
  'counters',
  'dice',
  'choices',
] as const;

export type Aspect = (typeof ASPECTS)[number];
export type Genes = Readonly<Record<Aspect, number>>;

export class Whim {
  readonly below: (count: number) => number;

  constructor(seed: number) {
    this.below = seededChance(seed).below;
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: readonly Item[]): Item | undefined;
  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.below(items.length)];
  }

  /** Up to `count` of the items, each at most once. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    return Array.from({ length: Math.min(count, items.length) }, () => left.splice(this.below(left.length), 1)).flat(1);
  }

  seed(): number {
    return this.below(2 ** 30);
  }
}

export function freshGenes(luck: Whim): Genes {
  return Object.fromEntries(ASPECTS.map((aspect) => [aspect, luck.seed()])) as Genes;
}

/** `telling` are aspects that have mattered before, each as often as it has. */
export function mutated(genes: Genes, luck: Whim, telling: readonly Aspect[]): Genes {
  const isAimed = telling.length > 0 && !luck.oneIn(3);
  const changed = luck.some(isAimed ? telling : ASPECTS, luck.between(1, isAimed ? 3 : 5));
  return { ...genes, ...Object.fromEntries(changed.map((aspect) => [aspect, luck.seed()])) };
}

export function differences(one: Genes, other: Genes): Aspect[] {
  return ASPECTS.filter((aspect) => one[aspect] !== other[aspect]);
}
