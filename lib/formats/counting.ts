/** The part of `items`, from 0 to 1, that passes. */
export function shareOf<Item>(items: Item[], passes: (item: Item) => boolean): number {
  return items.filter(passes).length / Math.max(1, items.length);
}

/** The first of those that score highest. */
export function bestOf<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return bestOf([...counts], ([, count]) => count)?.[0] ?? 0;
}
