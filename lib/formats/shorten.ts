const graphemes = new Intl.Segmenter("und");

/** Ends with an ellipsis if anything had to go, and never inside a character. */
export function cutTo(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const end = graphemes.segment(text).containing(limit - 1)?.index;
  return `${text.slice(0, end).trimEnd()}…`;
}

/** At most `limit` characters as a person counts them, with no sign of the cut. */
export function shortenedTo(name: string, limit: number): string {
  const characters = Array.from(graphemes.segment(name), (each) => each.segment);
  return characters.slice(0, limit).join("").trimEnd();
}
