/** `Map.groupBy`, which Node 20 lacks. */
export function collect<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const collected = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!collected.get(key)?.push(item)) collected.set(key, [item]);
  }
  return collected;
}
