import { STANDS_FOR } from "./likeness";
import type { Pairs } from "./polarity";
import { isThing } from "./text/term";
import type { Term } from "./text/term";
import type { Tongue } from "./tongues/tongue";

type Pair = [wanted: Term, said: Term];

/** Only so many words of a clause are compared, since every three of them are. */
const MOST_TERMS = 12;

/** A is bigger than B, against B is bigger than A. */
function areComparedInReverse([one, oneSaid]: Pair, [other, otherSaid]: Pair): boolean {
  return (
    other.link === "than" &&
    oneSaid.link === "than" &&
    one.link !== "than" &&
    otherSaid.link !== "than"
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
    return links.includes("by") && links.includes("") && verb.link === verbSaid.link;
  }
  const isReversed = doneSaid.place < verbSaid.place && verbSaid.place < doerSaid.place;
  const isDescribing = verbSaid.text.endsWith("ing") && !verbSaid.clause.auxiliaryAt;
  const isSameShape = doerSaid.link === done.link && doneSaid.link === verbSaid.link;
  return isReversed && isSameShape && done.link !== "with" && !isDescribing;
}

/** How two things of one clause have changed places, if they have. */
export function swapIn(pairs: Pairs, tongue: Tongue): "compared" | "acting" | undefined {
  const firm = [...pairs]
    .filter(([wanted, { likeness }]) => isThing(wanted) && likeness >= STANDS_FOR)
    .map(([wanted, { term }]): Pair => [wanted, term])
    .slice(0, MOST_TERMS);
  const isTurnedRound = ([wanted, said]: Pair): boolean =>
    [wanted.link, said.link].toSorted().join() === "from,to";
  if (firm.some(isTurnedRound)) return "acting";
  for (const [at, first] of firm.entries()) {
    for (const [end, last] of firm.entries()) {
      const isNamed = [first, last].every(([term]) => !term.isLight);
      if (end <= at || !isNamed || first[1].clause !== last[1].clause) continue;
      if (areComparedInReverse(first, last)) return "compared";
      if (first[0].sign !== 0 || last[0].sign !== 0) continue;
      if (firm.slice(at + 1, end).some((verb) => areSidesSwapped(first, verb, last, tongue)))
        return "acting";
    }
  }
  return undefined;
}
