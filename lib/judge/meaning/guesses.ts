import type { TextReader } from "./reader";
import { isItem, isThing } from "./text/term";
import type { Clause, Term } from "./text/term";

/** A list with this many items that earn nothing is a try at everything. */
const TOO_MANY_STRAYS = 3;
const SHORTEST_HEAP = 6;

/** The items that are listed together with this clause, itself among them. */
function listAround(clause: Clause, clauses: Clause[]): Clause[] {
  const isListed = (one: Clause | undefined): boolean =>
    one !== undefined && one.joint !== "opener" && (isItem(one) || one.joint === "or");
  let [from, to] = [clauses.indexOf(clause), clauses.indexOf(clause)];
  while (from > 0 && isListed(clauses[from])) from -= 1;
  while (isListed(clauses[to + 1])) to += 1;
  return clauses.slice(from, to + 1);
}

/**
 * Whether the evidence is one of many guesses, or perhaps one of two.
 * `earning` are the words that make any of the question's points.
 */
export function guessingIn(
  evidence: Set<Term>,
  earning: Set<Term>,
  reader: TextReader,
): "surely" | "perhaps" | undefined {
  const isStray = (term: Term): boolean =>
    isThing(term) && !term.isLight && !term.isDenied && !earning.has(term) && !reader.isGiven(term);
  const clauses = [...new Set([...evidence].map(({ clause }) => clause))];
  const verdicts = clauses.map((clause) => {
    const strayWords = clause.terms.filter(isStray).length;
    const isHeap = clause.length >= SHORTEST_HEAP && clause.terms.length >= clause.length;
    const areNouns = clause.terms.every(({ kind }) => kind !== "denial");
    if (isHeap && areNouns && reader.tongue.hasGrammar && strayWords > TOO_MANY_STRAYS)
      return "surely";

    const list = listAround(clause, reader.text.clauses);
    const strays = list.filter(
      ({ terms }) => terms.some(isStray) && !terms.some((it) => earning.has(it)),
    );
    const isChoice = list.some(({ joint }) => joint === "or");
    const isOutnumbered = strays.length >= list.length - strays.length;
    if (strays.length >= TOO_MANY_STRAYS - Number(isChoice) && isOutnumbered) return "surely";
    return strays.length >= (isChoice ? 1 : TOO_MANY_STRAYS - 1) ? "perhaps" : undefined;
  });
  if (verdicts.length > 0 && verdicts.every((verdict) => verdict === "surely")) return "surely";
  return verdicts.some(Boolean) ? "perhaps" : undefined;
}
