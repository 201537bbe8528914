/** The list with `entry` in it, or without. */
export function toggled<Entry>(list: Entry[] | undefined, entry: Entry, isIn: boolean): Entry[] {
  const others = (list ?? []).filter((other) => other !== entry);
  return isIn ? [...others, entry] : others;
}

/** `chosen` with `entry` put in or taken out, in the order of `all`. */
export function toggledAmong<Entry>(
  all: readonly Entry[],
  chosen: readonly Entry[],
  entry: Entry,
): Entry[] {
  return all.filter((one) => chosen.includes(one) !== (one === entry));
}
