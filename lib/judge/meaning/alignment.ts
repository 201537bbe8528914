import { STANDS_FOR } from "./likeness";
import type { Likenesses, Match } from "./likeness";
import { pairPolarity } from "./polarity";
import type { Conflict, Pairs } from "./polarity";
import { swapIn } from "./roles";
import { isItem, isThing } from "./text/term";
import type { Clause, Passage, Term } from "./text/term";
import type { Tongue } from "./tongues/tongue";

/** A text, ready to be searched. */
export interface Search {
  text: Passage;
  likenesses: Likenesses;
  tongue: Tongue;
  /** How much a wanted term matters, from 0 to 1. */
  weightOf(term: Term): number;
  /** Whether the question has this word. */
  isGiven(term: Term): boolean;
  /** Whether the question or its author tells these two apart, so that one will not do for the other. */
  areRivals(wanted: Term, said: Term): boolean;
  /** Words of the text that must not be used. */
  barred?: Set<Term>;
}

/** Where the text comes nearest to saying one wanted clause. */
interface Placing {
  wanted: Clause;
  said: Clause;
  pairs: Pairs;
  /** The share of the clause that is there, by weight. */
  cover: number;
  /** The same for its things alone, whatever is said of them. */
  topic: number;
  conflict: Conflict | undefined;
}

export interface Alignment {
  wanted: Passage;
  placings: Placing[];
  pairs: Pairs;
  /** Other places, where the text says the reverse of a clause that it also says. */
  reversals: Placing[];
}

const NEARNESS = { leanedOn: 0.95, sameSentence: 0.65, elsewhere: 0.45 };
/** A clause must be about the same things before it can disagree. */
const SAME_TOPIC = 0.5;
const MOST_PLACES = 5;

/** How far a word of another clause counts as part of this one. */
function nearness(wanted: Term, { clause, isDenied }: Term, said: Clause): number {
  if (clause === said) return 1;
  if (isDenied !== wanted.isDenied) return NEARNESS.elsewhere;
  const distance = Math.abs(said.at - clause.at);
  const isEarlier = clause.at < said.at;
  const isSubject = wanted === wanted.clause.terms.find(isThing) && !said.subject;
  if (isEarlier && (isSubject || said.hasPronoun) && distance <= 3) return NEARNESS.leanedOn;
  const otherSubject = wanted === wanted.clause.subject ? wanted : clause.subject;
  const isOfAnother = otherSubject && said.subject && otherSubject.stem !== said.subject.stem;
  if (clause.sentence !== said.sentence || distance > 3 || isOfAnother) return NEARNESS.elsewhere;
  const later = isEarlier ? said : clause;
  return isItem(later) && later.length <= 3 ? NEARNESS.leanedOn : NEARNESS.sameSentence;
}

export function coverOf(terms: Term[], pairs: Pairs, weightOf: Search["weightOf"]): number {
  let [found, all] = [0, 0];
  for (const term of terms) {
    all += weightOf(term);
    found += weightOf(term) * (pairs.get(term)?.likeness ?? 0);
  }
  return all > 0 ? found / all : 0;
}

/** One word stands for two only if they are the same, or are a phrase that it is another name for. */
function mayShare(wanted: Term, taker: Term, said: Term): boolean {
  const isPhrase = taker.phrases.some((phrase) => wanted.phrases.includes(phrase));
  return taker.stem === wanted.stem || (isPhrase && said.stem !== taker.stem);
}

function pairThings(wanted: Clause, said: Clause, options: Map<Term, Match[]>): Pairs {
  const isGraded = !wanted.terms.every(isThing);
  const offers: [Term, Match, number][] = [];
  for (const [term, matches] of options) {
    for (const match of matches) {
      const isOtherEnd = !isGraded && match.term.sign < 0 && match.term.stem !== term.stem;
      const likeness = match.likeness * nearness(term, match.term, said) * (isOtherEnd ? 0.5 : 1);
      const isAlike = match.term.isDenied === term.isDenied && !match.isOpposite;
      const rank = likeness + (isAlike ? 0.02 : 0) + (match.term.link === term.link ? 0.01 : 0);
      if (!match.isOpposite || match.term.clause === said)
        offers.push([term, { ...match, likeness }, rank]);
    }
  }
  const chosen: Pairs = new Map();
  const takenBy = new Map<Term, Term>();
  for (const [term, match] of offers.sort((one, other) => other[2] - one[2])) {
    const taker = takenBy.get(match.term);
    if (chosen.has(term) || (taker && !mayShare(term, taker, match.term))) continue;
    chosen.set(term, match);
    takenBy.set(match.term, term);
  }
  return new Map([...chosen].sort(([one], [other]) => one.place - other.place));
}

function hasOtherNumber(wanted: Clause, said: Clause, pairs: Pairs, all: Passage): boolean {
  const isStray = (term: Term): boolean => !all.terms.some(({ text }) => text === term.text);
  const used = new Set([...pairs.values()].map(({ term }) => term));
  return wanted.terms.some(
    (term) =>
      ["number", "unit", "label"].includes(term.kind) &&
      (term.kind !== "label" || term.text.length === 1) &&
      (pairs.get(term)?.likeness ?? 0) < STANDS_FOR &&
      said.terms.some((other) => other.kind === term.kind && !used.has(other) && isStray(other)),
  );
}

/** The right thing is said of the wrong one. */
function hasOtherSubject({ subject }: Clause, said: Clause, pairs: Pairs, search: Search): boolean {
  if (!subject || !said.subject) return false;
  const own = pairs.get(subject);
  const isThere = own && own.likeness >= STANDS_FOR && own.term.clause === said;
  const isUsed = [...pairs.values()].some(
    (it) => it.term === said.subject && it.likeness >= STANDS_FOR,
  );
  return !isThere && !isUsed && search.areRivals(subject, said.subject);
}

/** The question tells plant cells from animal cells, so one kind will not do for the other. */
function hasOtherKind({ terms }: Clause, pairs: Pairs, { isGiven }: Search): boolean {
  const used = new Set(
    [...pairs.values()].flatMap((it) => (it.likeness >= STANDS_FOR ? it.term : [])),
  );
  const kindOf = (noun: Term): Term | undefined =>
    noun.clause.terms.find((it) => it.place + 1 === noun.place && isGiven(it) && !it.isLight);
  return terms.some((noun) => {
    const match = pairs.get(noun);
    const [kind, other] = [kindOf(noun), match && used.has(match.term) && kindOf(match.term)];
    const isThere = kind && (pairs.get(kind)?.likeness ?? 0) >= STANDS_FOR;
    return isGiven(noun) && kind && other && !isThere && !used.has(other);
  });
}

/** "It melts" and "melting" leave the subject to be understood, which is not to name another. */
function implySubject({ subject }: Clause, said: Clause, pairs: Pairs): void {
  const firm = [...pairs].filter(([term, it]) => isThing(term) && it.likeness >= STANDS_FOR);
  const [, first] = firm.find(([term]) => !term.isLight) ?? [];
  if (!subject || !first || firm.some(([term]) => term === subject)) return;
  const isAkin = ([term, it]: [Term, Match]): boolean =>
    it.term === said.subject && (term !== subject || it.likeness >= 0.4);
  const isNamed =
    said.subject && ![...firm, ...[...pairs].filter(([term]) => term === subject)].some(isAkin);
  if (!isNamed) pairs.set(subject, { ...first, likeness: STANDS_FOR });
}

function placingsOf(wanted: Clause, all: Passage, search: Search): Placing[] {
  const { likenesses, weightOf, barred, tongue, text } = search;
  const things = wanted.terms.filter(isThing);
  const options = new Map(
    things.map((term) => [term, likenesses.matchesFor(term).filter((it) => !barred?.has(it.term))]),
  );
  const promise = new Map<Clause, number>();
  const firm = new Set(
    [...options.values()].flat().flatMap((it) => (it.likeness >= STANDS_FOR ? it.term.clause : [])),
  );
  for (const [term, matches] of options) {
    const best = new Map<Clause, number>();
    for (const {
      term: { clause },
      likeness,
    } of matches)
      best.set(clause, Math.max(best.get(clause) ?? 0, likeness * weightOf(term)));
    for (const [clause, worth] of best) promise.set(clause, (promise.get(clause) ?? 0) + worth);
  }
  const hasFirmMatch = (clause: Clause): boolean => firm.size === 0 || firm.has(clause);
  const places =
    things.length > 0
      ? [...promise]
          .sort((one, other) => other[1] - one[1])
          .map(([clause]) => clause)
          .filter(hasFirmMatch)
      : text.clauses.filter(({ terms }) => !terms.every((it) => isThing(it) || barred?.has(it)));
  return places.slice(0, MOST_PLACES).map((said) => {
    const pairs = pairThings(wanted, said, options);
    const words = things.filter(({ kind }) => kind === "word");
    const topic = words.length > 0 ? coverOf(words, pairs, weightOf) : 1;
    let conflict = pairPolarity(wanted, said, pairs, tongue);
    const swap = swapIn(pairs, search);
    if (swap === "compared" && conflict === "opposite") {
      // "B is lower than A" says "A is higher than B".
      conflict = undefined;
      const other = said.terms.find(({ kind }) => kind === "degree");
      for (const term of wanted.terms.filter(({ kind }) => kind === "degree"))
        if (other) pairs.set(term, { term: other, likeness: 1, isOpposite: false });
    } else if (swap) conflict ??= "swappedRoles";
    if (hasOtherSubject(wanted, said, pairs, search) || hasOtherKind(wanted, pairs, search))
      conflict ??= "swappedRoles";
    if (hasOtherNumber(wanted, said, pairs, all)) conflict ??= "otherNumber";
    implySubject(wanted, said, pairs);
    const cover = coverOf(wanted.terms, pairs, weightOf);
    return {
      wanted,
      said,
      pairs,
      cover,
      topic,
      conflict: topic >= SAME_TOPIC ? conflict : undefined,
    };
  });
}

/** A place that disagrees counts for less than one that is nearly as full and does not. */
function meritOf({ cover, topic, conflict }: Placing): number {
  return conflict ? 0.7 * topic : cover;
}

/** Finds each clause of the wanted sentence in the text. */
export function align(wanted: Passage, search: Search): Alignment {
  const [placings, reversals]: [Placing[], Placing[]] = [[], []];
  for (const clause of wanted.clauses) {
    const [best, ...others] = placingsOf(clause, wanted, search).sort(
      (one, other) => meritOf(other) - meritOf(one),
    );
    if (!best) continue;
    placings.push(best);
    const isReversal = ({ conflict, topic }: Placing): boolean =>
      conflict !== undefined && topic >= 0.85 * best.topic;
    if (!best.conflict) reversals.push(...others.filter(isReversal));
  }
  return {
    wanted,
    placings,
    reversals,
    pairs: new Map(placings.flatMap(({ pairs }) => [...pairs])),
  };
}
