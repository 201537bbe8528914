/** `Map.groupBy`, which Node 20 lacks. */
export function collect<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const collected = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!collected.get(key)?.push(item)) collected.set(key, [item]);
  }
  return collected;
}
