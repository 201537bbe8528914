import { STANDS_FOR } from "./likeness";
import type { Match } from "./likeness";
import { isThing } from "./passage";
import type { Clause, Term } from "./passage";
import type { Tongue } from "./tongue";

export type Conflict = "negation" | "opposite" | "otherNumber" | "swappedRoles";

/** Each wanted term that the text has, with the word that stands for it. */
export type Pairs = Map<Term, Match>;

/** How much of a degree or a denial is said by something that is not quite the same. */
const CREDIT = {
  deniedOpposite: 0.9,
  noneForLess: 0.9,
  shared: 0.85,
  lessForNone: 0.7,
  loose: 0.5,
};

const senseOf = ({ sign, isDenied }: Term): number => (isDenied ? -sign : sign);
const isDegree = ({ kind }: Term): boolean => kind === "degree";
const isDenial = ({ kind }: Term): boolean => kind === "denial";

/** The text's degree that answers to a wanted one: the nearest, or the one in the same role. */
function degreeFor(wanted: Term, said: Clause, pairs: Pairs, used: Set<Term>): Term | undefined {
  const head = wanted.head && pairs.get(wanted.head)?.term;
  const clause = head && head.clause.terms.some(isDegree) ? head.clause : said;
  const cost = (degree: Term): number =>
    Math.abs(degree.place - (head ?? degree).place) -
    (degree.head === head ? 4 : degree.head && used.has(degree.head) ? 2 : 0) -
    (degree.link === wanted.link && ["from", "to"].includes(wanted.link) ? 20 : 0) -
    (senseOf(degree) === senseOf(wanted) ? 0.5 : 0);
  return clause.terms.filter(isDegree).sort((one, other) => cost(one) - cost(other))[0];
}

/** "Cold is not the reason" denies the cold, though the denial comes after it. */
function isDismissed({ terms }: Clause, { grammar }: Tongue): boolean {
  const after = terms.slice(terms.findLastIndex(isDenial) + 1);
  const isReason = ({ forms }: Term): boolean => forms.some((form) => grammar.reasons.has(form));
  return terms.some(isDenial) && after.every(isReason);
}

/**
 * Adds the wanted clause's degrees and denials to the pairs of its things, and says whether the two
 * clauses disagree. Two reversals cancel: "not warm" says "cold", and "not open" says "closed".
 */
export function pairPolarity(
  wanted: Clause,
  said: Clause,
  pairs: Pairs,
  tongue: Tongue,
): Conflict | undefined {
  const firm = [...pairs].filter(([, { likeness }]) => likeness >= STANDS_FOR);
  const used = new Set(firm.map(([, { term }]) => term));
  if (firm.length === 0 && wanted.terms.some(isThing)) return undefined;
  const credit = (term: Term, by: Term | undefined, likeness: number): void => {
    if (by) pairs.set(term, { term: by, likeness, isOpposite: false });
  };
  const denial = said.terms.find(isDenial);
  const wantsDenial = wanted.terms.some((term) => term.isDenied);
  const wantsLess = wanted.terms.some((term) => isDegree(term) && senseOf(term) < 0);
  const denied = [...used].find((term) => term.isDenied && term.clause === said);
  let isDenied = denied !== undefined || isDismissed(said, tongue);
  let conflict: Conflict | undefined;
  /** What the text has in place of the denial that only one side has. */
  let standIn: [Term, number] | undefined;

  for (const degree of wanted.terms.filter(isDegree)) {
    const other = degreeFor(degree, said, pairs, used);
    const isLoose = other?.head && degree.head && !used.has(other.head) && !isBeside(other, used);
    if (other && !isLoose && senseOf(other) !== senseOf(degree)) {
      if (other.isShared) continue;
      conflict = other.sign === degree.sign || other.isDenied ? "negation" : "opposite";
      pairs.set(degree, { term: other, likeness: 0, isOpposite: true });
    } else if (other && !isLoose) {
      const isReversed = other.isDenied !== degree.isDenied;
      const isVague = isReversed && (other.isDenied ? other : degree).isChange;
      const likeness = isVague ? CREDIT.loose : isReversed ? CREDIT.deniedOpposite : 1;
      credit(degree, other, other.isShared ? CREDIT.shared : likeness);
      isDenied ||= other.isDenied;
      if (isReversed) standIn = [other, likeness];
    } else if (senseOf(degree) < 0 && (denied ?? denial)) {
      credit(degree, denial ?? denied, denied ? CREDIT.noneForLess : CREDIT.lessForNone);
      standIn = [denial ?? degree, CREDIT.noneForLess];
    } else if (other && senseOf(other) === senseOf(degree)) credit(degree, other, CREDIT.loose);
  }

  for (const [term, { term: other, isOpposite }] of firm) {
    if (!isOpposite) continue;
    if (term.isDenied === other.isDenied) conflict = "opposite";
    else standIn = [other, CREDIT.deniedOpposite];
  }

  const less = said.terms.find(
    (term) => isDegree(term) && senseOf(term) < 0 && isBeside(term, used),
  );
  if (wantsDenial && !standIn && !isDenied && !denial && less) standIn = [less, CREDIT.lessForNone];
  for (const term of wanted.terms.filter(isDenial)) {
    if (standIn) credit(term, ...standIn);
    else credit(term, denial ?? denied, isDenied ? 1 : CREDIT.lessForNone);
  }
  if (conflict || standIn) return conflict;
  if (!wantsDenial) {
    // "Not enough light" still names the light.
    const isOnlyShort = less?.isDenied && wanted.terms.filter(isThing).length <= 2;
    return isDenied && !(isOnlyShort && less.head === denied) ? "negation" : undefined;
  }
  const affirms = firm.some(([term]) => term.isDenied && !term.isLight);
  return affirms && !isDenied && !denial && !wantsLess ? "negation" : undefined;
}

function isBeside({ place, head }: Term, used: Set<Term>): boolean {
  const isNear = (term: Term): boolean => term.place - place > 0 && term.place - place <= 2;
  return (head !== undefined && used.has(head)) || [...used].some(isNear);
}
