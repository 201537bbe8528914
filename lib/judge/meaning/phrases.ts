import type { TextReader } from "./reader";
import type { Term } from "./text/term";

const MOST_PHRASES = 5;
/** The kind of word that a refusal turns on, which stands for no wanted one. */
const AGAINST: Record<string, Term["kind"] | undefined> = {
  negation: "denial",
  otherNumber: "number",
};

/** The evidence as phrases of the text, in its order: "conducts", "away from hand". */
export function phrasesOf(found: Set<Term>, rule: string, { text }: TextReader): string[] {
  const against = [...found].flatMap(({ clause }) =>
    clause.terms.filter(({ kind }) => kind === AGAINST[rule]),
  );
  const evidence = [...found, ...against];
  const places = [...new Set(evidence.filter((it) => !it.isShared).map(({ place }) => place))];
  const clauseAt = new Map(evidence.map(({ place, clause }) => [place, clause]));
  const isTerm = new Set(text.terms.map(({ place }) => place));
  const runs: [number, number][] = [];
  for (const place of places.sort((one, other) => one - other)) {
    const run = runs.at(-1);
    const between = Array.from({ length: run ? place - run[1] - 1 : 0 }, (_, at) => place - at - 1);
    const joins =
      run && clauseAt.get(run[1]) === clauseAt.get(place) && !between.some((at) => isTerm.has(at));
    if (joins) run[1] = place;
    else runs.push([place, place]);
  }
  return runs.slice(0, MOST_PHRASES).map(([from, to]) =>
    text.written
      .slice(from - 1, to)
      .filter((word, at, words) => word !== words[at - 1])
      .join(" "),
  );
}
