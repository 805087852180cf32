/** The items whose path holds one of the names, or all with no name given. A name that fits none ends the process. */
export function selectByName<Item>(items: Item[], names: string[], pathOf: (item: Item) => string): Item[] {
  const fits = (item: Item, name: string): boolean => pathOf(item).includes(name.replaceAll('\\', '/'));
  const unknown = names.find((name) => !items.some((item) => fits(item, name)));
  if (unknown !== undefined) {
    console.error(`Nothing is named "${unknown}". There are: ${items.map(pathOf).join(', ')}.`);
    process.exit(2);
  }
  return items.filter((item) => names.length === 0 || names.some((name) => fits(item, name)));
}
