const graphemes = new Intl.Segmenter("und");

/** Gives each name back no longer than `limit` code units, and numbered if it has been given before. */
export function distinctNamer(limit: number, reserved: string[] = []): (name: string) => string {
  const taken = new Set(reserved.map((name) => name.toLowerCase()));
  const lastNumbers = new Map<string, number>();
  return (name) => {
    const plain = cutTo(name, limit);
    let number = lastNumbers.get(plain) ?? 1;
    let distinct = plain;
    while (taken.has(distinct.toLowerCase())) {
      number += 1;
      const suffix = ` (${number})`;
      distinct = cutTo(name, limit - suffix.length) + suffix;
    }
    lastNumbers.set(plain, number);
    taken.add(distinct.toLowerCase());
    return distinct;
  };
}

/** Ends with an ellipsis if anything had to go, and never inside a character. */
export function cutTo(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const end = graphemes.segment(text).containing(limit - 1)?.index;
  return `${text.slice(0, end).trimEnd()}…`;
}
