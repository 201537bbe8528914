import type { SourceLine, Telling } from "@/lib/formats/reading";

/**
 * The telling that reaches each line, given how the lines read without any. The first about a kind of
 * line reaches all of that kind. A later one is an exception, for its own line.
 */
export function tellingsFor(source: SourceLine[], tellings: Telling[]): (Telling | undefined)[] {
  const likenesses = new Map(source.map(({ key, likeness }) => [key, likeness]));
  const own = new Map(tellings.map((telling) => [telling.key, telling]));
  const shared = new Map<string | undefined, Telling>();
  for (const telling of own.values()) {
    const likeness = likenesses.get(telling.key);
    if (!telling.isAlone && !shared.has(likeness)) shared.set(likeness, telling);
  }
  return source.map(({ key, likeness }) => own.get(key) ?? shared.get(likeness));
}
