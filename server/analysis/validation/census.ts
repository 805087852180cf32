/** What a set is made of, counting each copy. */
import { FIXED_COSTS } from '../../compiler/words/property-readers.ts';
import { AREAS, type Content } from '../../engine/index.ts';

export interface Census {
  /** Spells by their cost in souls. The last holds all that cost more. */
  readonly costs: readonly number[];
  readonly varyingCosts: number;
  readonly minors: Readonly<Record<'pass' | 'walk' | 'recruit' | 'immediate' | 'none', number>>;
  /** Hell cards by the circle of their place, outermost first, and then Antehell. */
  readonly places: readonly number[];
  /** Hell cards by their permanent's area. `none` are plain events. */
  readonly areas: Readonly<Record<(typeof AREAS)[number] | 'none', number>>;
}

const DEAREST: number = 8;

export function censusOf({ arcana, hell, circles }: Content): Census {
  const costs = new Array<number>(DEAREST + 1).fill(0);
  const places = new Array<number>(circles.length + 1).fill(0);
  const minors = { pass: 0, walk: 0, recruit: 0, immediate: 0, none: 0 };
  const areas = { heaven: 0, earth: 0, hell: 0, none: 0 };
  let varyingCosts = 0;
  for (const { copies, minor, spell, timing } of arcana) {
    minors[timing === 'immediate' ? timing : (minor?.kind ?? 'none')] += copies;
    if (timing === 'immediate') continue;
    const cost = Math.min(FIXED_COSTS.get(spell) ?? NaN, DEAREST);
    if (Number.isNaN(cost)) varyingCosts += copies;
    else costs[cost] = (costs[cost] ?? 0) + copies;
  }
  for (const { copies, area, place } of hell) {
    areas[area ?? 'none'] += copies;
    if (place === null) continue;
    const depth = (place.type === 'circle' ? place : place.circle)?.depth ?? circles.length;
    places[depth] = (places[depth] ?? 0) + copies;
  }
  return { costs, varyingCosts, minors, places, areas };
}
