import type { SourceLine, Telling } from "@/lib/formats/reading";
import type { Line } from "./line";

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
    // The lines like a key's first line are other headings, or the questions themselves.
    const isAlone = telling.isAlone || telling.role === "key";
    if (!isAlone && !shared.has(likeness)) shared.set(likeness, telling);
  }
  return source.map(({ key, likeness }) => own.get(key) ?? shared.get(likeness));
}

/** A line with the author's word on it. `before` is how it read without that. */
export function asTold(line: Line, { role }: Telling, before?: SourceLine): Line {
  if (role === "key") return { ...line, told: undefined, beginsKey: true };
  const had = (wanted: string): boolean => !!before?.spans.some((span) => span.role === wanted);
  const isAllQuestion = role === "question" && had("question") && had("answer");
  return { ...line, told: role, isAllQuestion };
}
