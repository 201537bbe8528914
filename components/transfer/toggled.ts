/** The list with `entry` in it, or without. */
export function toggled<Entry>(list: Entry[] | undefined, entry: Entry, isIn: boolean): Entry[] {
  const others = (list ?? []).filter((other) => other !== entry);
  return isIn ? [...others, entry] : others;
}
