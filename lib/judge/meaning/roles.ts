import { STANDS_FOR } from "./likeness";
import { isThing } from "./passage";
import type { Term } from "./passage";
import type { Pairs } from "./polarity";
import type { Tongue } from "./tongue";

type Pair = [wanted: Term, said: Term];

const DIRECTED = ["from", "to", "than"];
/** Only so many words of a clause are compared, since every three of them are. */
const MOST_TERMS = 12;

/** From A to B, against from B to A. */
function areLinksSwapped([one, oneSaid]: Pair, [other, otherSaid]: Pair): boolean {
  const links = [one.link, other.link];
  return (
    one.link !== other.link &&
    (links.includes("than") || links.every((link) => DIRECTED.includes(link))) &&
    one.link === otherSaid.link &&
    other.link === oneSaid.link
  );
}

/** A heats B, against B heats A, or A is heated by B. */
function areSidesSwapped(first: Pair, [verb, verbSaid]: Pair, last: Pair, tongue: Tongue): boolean {
  const [[doer, doerSaid], [done, doneSaid]] = [first, last];
  const isVerb = tongue.lexicon.kinOf(verb.forms.at(-1) ?? "")?.isVerb ?? verb.kind === "word";
  if (!isVerb || doer.link !== verb.link || verb.forms.some((it) => tongue.grammar.mutual.has(it)))
    return false;
  if (doerSaid.place < verbSaid.place && verbSaid.place < doneSaid.place) {
    const links = [done.link, doneSaid.link];
    return links.includes("by") && links.includes("");
  }
  const isReversed = doneSaid.place < verbSaid.place && verbSaid.place < doerSaid.place;
  const isDescribing = verbSaid.text.endsWith("ing") && !verbSaid.clause.hasAuxiliary;
  const isSameShape = doerSaid.link === done.link && doneSaid.link === verbSaid.link;
  return isReversed && isSameShape && done.link !== "with" && !isDescribing;
}

/** How two things of one clause have changed places, if they have. */
export function swapIn(pairs: Pairs, tongue: Tongue): "compared" | "acting" | undefined {
  const firm = [...pairs]
    .filter(([wanted, { likeness }]) => isThing(wanted) && likeness >= STANDS_FOR)
    .map(([wanted, { term }]): Pair => [wanted, term])
    .slice(0, MOST_TERMS);
  for (const [at, first] of firm.entries()) {
    for (const [end, last] of firm.entries()) {
      const isNamed = [first, last].every(([term]) => !term.isLight);
      if (end <= at || !isNamed || first[1].clause !== last[1].clause) continue;
      if (areLinksSwapped(first, last)) return last[0].link === "than" ? "compared" : "acting";
      if (first[0].sign !== 0 || last[0].sign !== 0) continue;
      if (firm.slice(at + 1, end).some((verb) => areSidesSwapped(first, verb, last, tongue)))
        return "acting";
    }
  }
  return undefined;
}
