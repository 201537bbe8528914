import { STANDS_FOR } from "./likeness";
import type { Match } from "./likeness";
import { isThing } from "./text/term";
import type { Clause, Term } from "./text/term";
import type { Grammar } from "./tongues/grammar";
import type { Tongue } from "./tongues/tongue";

export type Conflict = "negation" | "opposite" | "otherNumber" | "swappedRoles";

/** Each wanted term that the text has, with the word that stands for it. */
export type Pairs = Map<Term, Match>;

/** How much of a degree or a denial is said by something that is not quite the same. */
const CREDIT = {
  synonym: 0.9,
  deniedOpposite: 0.9,
  noneForLess: 0.9,
  shared: 0.85,
  lessForNone: 0.7,
  loose: 0.5,
};

const senseOf = ({ sign, isDenied }: Term): number => (isDenied ? -sign : sign);
const isDegree = ({ kind }: Term): boolean => kind === "degree";
const isFirm = (match: Match | undefined): boolean => (match?.likeness ?? 0) >= STANDS_FOR;
const isDenial = ({ kind }: Term): boolean => kind === "denial";

/** The text's degree that answers to a wanted one: the nearest, or the one in the same role. */
function degreeFor(wanted: Term, said: Clause, pairs: Pairs, used: Set<Term>): Term | undefined {
  const head = wanted.head && pairs.get(wanted.head)?.term;
  const clause = [head?.clause, said, said.sequel].find((one) => one?.terms.some(isDegree)) ?? said;
  const cost = (degree: Term): number =>
    Math.abs(degree.place - (head ?? degree).place) -
    (degree.head === head ? 4 : degree.head && used.has(degree.head) ? 2 : 0) -
    (degree.link === wanted.link && ["from", "to"].includes(wanted.link) ? 20 : 0) -
    (senseOf(degree) === senseOf(wanted) ? 0.5 : 0);
  return clause.terms.filter(isDegree).sort((one, other) => cost(one) - cost(other))[0];
}

/** "Sturdy" says all that "strong" does, but "strength" only names the scale. */
function isSynonymOfEnd({ scale }: Term, { term, likeness }: Match): boolean {
  return scale !== undefined && term.scale === undefined && likeness >= STANDS_FOR;
}

/** Whether the degree is about one of these words. */
function isBeside({ place, head }: Term, used: Set<Term>): boolean {
  const isNear = (term: Term): boolean =>
    (term.place > place && term.place <= place + 2) ||
    (!term.isLight && term.place + 1 === head?.place && head.place !== place);
  return (head !== undefined && used.has(head)) || [...used].some(isNear);
}

/** Compares what two clauses say of the same things. Two reversals cancel: "not warm" says "cold". */
class Polarity {
  private readonly firm: [Term, Match][];
  private readonly used: Set<Term>;
  private readonly wantsDenial: boolean;
  private readonly wantsLess: boolean;
  /** The text's "not", and one of the paired words that it reaches. */
  private readonly denial: Term | undefined;
  private readonly denied: Term | undefined;
  private isDenied: boolean;
  private conflict: Conflict | undefined;
  /** What the text has in place of a denial that only one side has, and its credit. */
  private standIn: [Term, number] | undefined;
  /** Opposites that a degree has already been weighed against: softer, less hard. */
  private readonly weighed = new Set<Term | undefined>();

  constructor(
    private readonly wanted: Clause,
    private readonly said: Clause,
    private readonly pairs: Pairs,
    private readonly grammar: Grammar,
  ) {
    this.firm = [...pairs].filter(([, { likeness }]) => likeness >= STANDS_FOR);
    this.used = new Set(this.firm.map(([, { term }]) => term));
    this.wantsDenial = wanted.terms.some((term) => term.isDenied || isDenial(term));
    this.wantsLess = wanted.terms.some((term) => isDegree(term) && senseOf(term) < 0);
    const zero = this.wantsDenial ? said.terms.find(({ text }) => text === "0") : undefined;
    this.denial = said.terms.find(isDenial) ?? zero;
    this.denied = [...this.used].find((term) => term.isDenied && term.clause === said);
    this.isDenied = (this.denied ?? zero) !== undefined || this.isDismissed();
  }

  compare(): Conflict | undefined {
    if (this.firm.length === 0 && this.wanted.terms.some(isThing)) return undefined;
    for (const degree of this.wanted.terms.filter(isDegree)) this.pairDegree(degree);
    this.weighOpposites();
    this.pairPreventing();
    return this.pairDenials();
  }

  private credit(term: Term, by: Term | undefined, likeness: number): void {
    if (by) this.pairs.set(term, { term: by, likeness, isOpposite: false });
  }

  /** "Cold is not the reason" denies the cold, though the denial comes after it. */
  private isDismissed(): boolean {
    const { terms } = this.said;
    const at = terms.findLastIndex(isDenial);
    const [before, last] = [terms[at - 1], terms[at]];
    if (!last) return false;
    if (before && isDenial(before)) {
      // "It does not stop" is the reverse of "it stops".
      if (this.wantsDenial && at === terms.length - 1) this.conflict = "negation";
      return false;
    }
    const isReason = ({ forms }: Term): boolean => forms.some((it) => this.grammar.reasons.has(it));
    const counts = this.wantsDenial || this.grammar.denials.has(last.text);
    return counts && terms.slice(at + 1).every(isReason);
  }

  private pairDegree(degree: Term): void {
    const { said, pairs, used, denial, denied } = this;
    const head = degree.head && pairs.get(degree.head);
    const other = degreeFor(degree, said, pairs, used);
    // "It decreases" may be said of anything, but "colder" is only of a temperature.
    const isFree = !other?.head || (!degree.head && !other.scale);
    const opposites = degree.forms.flatMap((form) => this.grammar.opposites.get(form) ?? []);
    if (other && (isFree || isBeside(other, used))) this.compareDegrees(degree, other, head);
    else if (said.terms.some(({ forms }) => forms.some((form) => opposites.includes(form))))
      this.conflict = "opposite";
    else if (head && degree.place === degree.head?.place && isSynonymOfEnd(degree, head))
      this.credit(degree, head.term, head.likeness);
    else if (senseOf(degree) < 0 && (denied ?? denial) && (!degree.scale || isFirm(head))) {
      this.credit(degree, denial ?? denied, denied ? CREDIT.noneForLess : CREDIT.lessForNone);
      this.standIn = [denial ?? degree, CREDIT.noneForLess];
    } else if (other && senseOf(other) === senseOf(degree))
      this.credit(degree, other, CREDIT.loose);
  }

  private compareDegrees(degree: Term, other: Term, head: Match | undefined): void {
    const isOfOpposite = head?.isOpposite && other.head === head.term;
    if (isOfOpposite) this.weighed.add(degree.head);
    const isReversed = other.isDenied !== degree.isDenied;
    if (senseOf(other) === senseOf(degree) * (isOfOpposite ? -1 : 1)) {
      const isVague = isReversed && (other.isDenied ? other : degree).isChange;
      const likeness = isVague ? CREDIT.loose : isReversed ? CREDIT.deniedOpposite : 1;
      this.credit(degree, other, other.isShared ? CREDIT.shared : likeness);
      this.isDenied ||= other.isDenied;
      if (isReversed) this.standIn = [other, likeness];
    } else if (!other.isShared) {
      this.conflict = isReversed ? "negation" : "opposite";
      this.pairs.set(degree, { term: other, likeness: 0, isOpposite: true });
    }
  }

  private weighOpposites(): void {
    const { wanted, said } = this;
    // A poor conductor does not conduct.
    const isPoor = ({ place }: Term): boolean =>
      said.terms.some((it) => it.scale === "quality" && it.sign < 0 && it.place + 1 === place);
    const affirms = (wanted.hasPronoun || wanted.subject) && !this.wantsLess && !this.wantsDenial;
    for (const [term, { term: other, isOpposite }] of this.firm) {
      if (isOpposite === Boolean(affirms && isPoor(other)) || this.weighed.has(term)) continue;
      if (term.isDenied === other.isDenied) this.conflict = "opposite";
      else this.standIn = [other, CREDIT.deniedOpposite];
    }
  }

  /** "Avoid" is read as a denial and "escape" is not, yet either will do for the other. */
  private pairPreventing(): void {
    const groupsOf = ({ forms }: Term): unknown[] =>
      forms.flatMap((form) => this.grammar.synonyms.get(form) ?? []);
    const verbsIn = ({ terms }: Clause): Term[] =>
      terms.filter((term, at) => isDenial(term) || at < terms.length - 1);
    const isUndone = ({ clause, place }: Term): boolean =>
      clause.terms.some((it) => isDenial(it) && it.place < place);
    for (const term of verbsIn(this.wanted)) {
      const isTwin = (it: Term): boolean =>
        isDenial(it) !== isDenial(term) && groupsOf(it).some((id) => groupsOf(term).includes(id));
      const twin = verbsIn(this.said).find(isTwin);
      if (!twin) continue;
      this.credit(term, twin, CREDIT.synonym);
      if (isUndone(term) === isUndone(twin)) this.standIn = [twin, CREDIT.synonym];
      else this.conflict = "negation";
    }
  }

  private pairDenials(): Conflict | undefined {
    const { wanted, wantsDenial, isDenied, denial, denied } = this;
    const less = this.said.terms.find(
      (term) => isDegree(term) && senseOf(term) < 0 && isBeside(term, this.used),
    );
    const hasNoDenial = !isDenied && !denial;
    if (wantsDenial && hasNoDenial && less) this.standIn ??= [less, CREDIT.lessForNone];
    for (const term of wanted.terms.filter(isDenial)) {
      if (this.standIn) this.credit(term, ...this.standIn);
      else this.credit(term, denial ?? denied, isDenied ? 1 : CREDIT.lessForNone);
    }
    if (this.conflict || this.standIn) return this.conflict;
    if (wantsDenial) {
      const affirms = this.firm.some(([term]) => term.isDenied && !term.isLight);
      return affirms && hasNoDenial && !this.wantsLess ? "negation" : undefined;
    }
    // "Not enough light" still names the light.
    const isOnlyShort =
      less?.isDenied && less.head === denied && wanted.terms.filter(isThing).length <= 2;
    return isDenied && !isOnlyShort ? "negation" : undefined;
  }
}

/** Adds the wanted clause's degrees and denials to the pairs of its things, and says how the two disagree. */
export function pairPolarity(
  wanted: Clause,
  said: Clause,
  pairs: Pairs,
  { grammar }: Tongue,
): Conflict | undefined {
  return new Polarity(wanted, said, pairs, grammar).compare();
}
