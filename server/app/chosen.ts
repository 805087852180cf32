/** Finds what a user has named with `--only`. */
import { closest } from '../../grammar/closest.ts';
import { nameKey } from '../../grammar/keys.ts';
import { Stop } from './stop.ts';

export function chosen<Item extends { readonly name: string }>(
  items: readonly Item[],
  noun: string,
  only?: readonly string[],
): readonly Item[] {
  const named = (name: string): Item[] => {
    const found = items.filter((item) => nameKey(item.name) === nameKey(name));
    if (found.length > 0) return found;
    const near = closest(name, items, (item) => item.name);
    throw new Stop(2, `There is no ${noun} named "${name}".${near ? ` Did you mean "${near.name}"?` : ''}`);
  };
  return only ? [...new Set(only.flatMap(named))] : items;
}
