/** For each place in an order, which of the dealt items stands there. */
export type Placing = (number | undefined)[];

/** Two items may have the same text, and `before` says which of them the player chose. */
export function placingOf(items: string[], given: string[], before: Placing = []): Placing {
  const placing = items.map((_, place) => {
    const item = before[place];
    return item !== undefined && items[item] === given[place] ? item : undefined;
  });
  placing.forEach((item, place) => {
    const free = items.findIndex((text, at) => text === given[place] && !placing.includes(at));
    if (item === undefined && free >= 0) placing[place] = free;
  });
  return placing;
}

export function withoutItem(placing: Placing, item: number): Placing {
  return placing.map((one) => (one === item ? undefined : one));
}

/** Puts an item in a place. Those in its way move along towards the nearest empty one. */
export function withItemAt(placing: Placing, item: number, place: number): Placing {
  const [from, after] = [placing.indexOf(item), withoutItem(placing, item)];
  const empty = after.flatMap((one, at) => (one === undefined ? at : []));
  const distance = (at: number): number => Math.abs(at - place) - (at === from ? 0.5 : 0);
  const [nearest = place] = empty.sort((one, other) => distance(one) - distance(other));
  after.splice(nearest, 1);
  after.splice(place, 0, item);
  return after;
}
