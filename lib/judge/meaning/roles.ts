import { STANDS_FOR } from "./likeness";
import type { Pairs } from "./polarity";
import { isThing } from "./text/term";
import type { Passage, Term } from "./text/term";
import type { Tongue } from "./tongues/tongue";

type Pair = [wanted: Term, said: Term];

interface Compared {
  text: Passage;
  tongue: Tongue;
  isGiven(term: Term): boolean;
}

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

function isOneWayVerb({ forms, kind }: Term, { lexicon, grammar }: Tongue): boolean {
  const isVerb = lexicon.kinOf(forms.at(-1) ?? "")?.isVerb ?? kind === "word";
  return isVerb && !forms.some((it) => grammar.mutual.has(it));
}

/** A heats B, against B heats A, or A is heated by B. */
function areSidesSwapped(first: Pair, [verb, verbSaid]: Pair, last: Pair, tongue: Tongue): boolean {
  const [[doer, doerSaid], [done, doneSaid]] = [first, last];
  if (!isOneWayVerb(verb, tongue) || doer.link !== verb.link) return false;
  if (doerSaid.place < verbSaid.place && verbSaid.place < doneSaid.place) {
    const links = [done.link, doneSaid.link];
    return links.includes("by") && links.includes("") && verb.link === verbSaid.link;
  }
  const isReversed = doneSaid.place < verbSaid.place && verbSaid.place < doerSaid.place;
  const isDescribing = verbSaid.text.endsWith("ing") && !verbSaid.clause.auxiliaryAt;
  const isSameShape = doerSaid.link === done.link && doneSaid.link === verbSaid.link;
  return isReversed && isSameShape && done.link !== "with" && !isDescribing;
}

/**
 * "To heat B", against "B heats it". Something else must have taken B's role, since "B is heated"
 * and "B heats up" say what was wanted.
 */
function isObjectActing(
  [verb, verbSaid]: Pair,
  [done, doneSaid]: Pair,
  firm: Pair[],
  reading: Compared,
): boolean {
  const { tongue, text, isGiven } = reading;
  const { terms, pronouns, auxiliaryAt } = verbSaid.clause;
  const doer = terms.findLast((it) => isThing(it) && it.place < verbSaid.place);
  if (doer !== doneSaid || doer.link !== "" || verbSaid.link !== "") return false;
  if (verb.stem !== verbSaid.stem || !isOneWayVerb(verb, tongue)) return false;
  // In "B has heat taken from it", the real verb comes later, and "heat" only looks like one.
  if (firm.some(([wanted, said]) => wanted.place < verb.place && said.place > verbSaid.place))
    return false;
  const role = done.link === verb.link ? "" : done.link;
  if (["with", "of", "in"].includes(role)) return false;

  const hasRole = ({ place, link }: Pick<Term, "place" | "link">): boolean =>
    link === role && place > verbSaid.place;
  // In "B was frightened they would come", the pronoun begins something new.
  const goesOn = ({ place }: Pick<Term, "place">): boolean =>
    tongue.grammar.auxiliaries.has(text.words[place] ?? "") ||
    terms.some((it) => it.place === place + 1 && !it.isLight);
  if (pronouns.some((it) => hasRole(it) && !goesOn(it))) return true;
  const isSpare = (term: Term): boolean => !firm.some(([, said]) => said === term);
  const mayBePassive = auxiliaryAt !== undefined;
  return (
    !mayBePassive && terms.some((it) => hasRole(it) && isGiven(it) && !it.isLight && isSpare(it))
  );
}

/** How two things of one clause have changed places, if they have. */
export function swapIn(pairs: Pairs, reading: Compared): "compared" | "acting" | undefined {
  const { tongue } = reading;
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
      if (isObjectActing(first, last, firm, reading)) return "acting";
      if (firm.slice(at + 1, end).some((verb) => areSidesSwapped(first, verb, last, tongue)))
        return "acting";
    }
  }
  return undefined;
}
