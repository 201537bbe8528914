import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import { isItem, isThing } from "./term";
import type { Clause, Term } from "./term";

/** A denial reaches to the end of its clause, or to a phrase that tells where or when. */
function markDenied({ terms }: Clause, isDeniedAtStart: boolean): boolean {
  let denial: Term | undefined;
  let [isDenying, hasObject] = [isDeniedAtStart, false];
  for (const [at, term] of terms.entries()) {
    if (term.kind === "denial") {
      // "Does not stop" denies nothing, but "cannot grow without light" denies twice.
      isDenying = !(isDenying && !hasObject);
      [denial, hasObject] = [term, false];
      continue;
    }
    const isSetting = term.link === "in" && terms[at - 1]?.link !== "in";
    if ((hasObject && isSetting) || (hasObject && denial?.text === "non")) isDenying = false;
    term.isDenied = isDenying;
    hasObject ||= isThing(term) && !term.isLight;
  }
  return isDenying;
}

/** A degree belongs to the thing after it, or else to the one before: low light, light is low. */
function attachDegrees({ terms }: Clause): void {
  const things = terms.filter((term) => isThing(term) && !term.isLight);
  for (const degree of terms.filter((term) => term.kind === "degree" && !term.head)) {
    const after = things.find(({ place }) => place > degree.place);
    const before = things.findLast(({ place }) => place < degree.place);
    const isBound = after && [degree.link, "of"].includes(after.link);
    degree.head = isBound ? after : (before ?? after);
  }
}

/** The first thing, where a verb follows it: "water" in "water evaporates", but none in "sea water". */
function subjectOf(clause: Clause, tongue: Tongue): Term | undefined {
  const verbPlace = clause.auxiliaryAt;
  const [first, ...rest] = clause.terms.filter(isThing);
  if (
    !first ||
    first.link !== "" ||
    first.sign !== 0 ||
    (clause.hasPronoun && (verbPlace ?? 0) < first.place)
  )
    return undefined;
  if (verbPlace !== undefined) return first.place < verbPlace ? first : undefined;
  const isVerb = ({ text }: Term): boolean =>
    tongue.lexicon.kinOf(tongue.grammar.irregular.get(text) ?? text)?.isMostlyVerb ?? false;
  const endsAsVerb = tongue.grammar.verbEnding?.test(rest[0]?.text ?? "") ?? false;
  const changes = clause.terms.some(
    (it) => it.isChange && !it.scale && it.place === first.place + 1,
  );
  return !isVerb(first) && (changes || endsAsVerb || rest.slice(0, 2).some(isVerb))
    ? first
    : undefined;
}

export function isAnybody({ forms }: Term, { grammar }: Tongue): boolean {
  return forms.some((form) => grammar.anybody.has(form));
}

function shareDegree(from: Clause, to: Clause, comesFirst: boolean): void {
  const [head] = to.terms;
  if (!head || !isItem(to) || to.subject || !to.terms.every(isThing)) return;
  const degree = from.terms.findLast(
    ({ kind, head, place }) =>
      kind === "degree" && head && (comesFirst ? place < head.place : place > head.place),
  );
  if (degree)
    to.terms.unshift({ ...degree, clause: to, head, isShared: true, place: head.place - 0.5 });
}

function linkClauses(clauses: Clause[]): void {
  let isDenying = false;
  clauses.forEach((clause, at) => {
    const isListed = clause.joint === "pause" && clauses[at + 1]?.joint === "or";
    const hasOwnDegree = clause.terms.some(({ kind, head }) => kind === "degree" && !head);
    const isAfterAmount = clauses[at - 1]?.terms.some(
      (term) => term.kind === "degree" && !term.scale,
    );
    const isApart = hasOwnDegree || (isAfterAmount && clause.terms.some(({ sign }) => sign !== 0));
    const carries = (clause.joint === "or" || isListed) && isItem(clause) && !isApart;
    isDenying = markDenied(clause, isDenying && carries && clause.terms[0]?.kind !== "denial");
    attachDegrees(clause);
  });
  clauses.forEach((clause, at) => {
    const before = clauses[at - 1];
    if (!before || clause.joint === "start" || clause.joint === "opener") return;
    shareDegree(before, clause, true);
    if (clause.joint === "and") shareDegree(clause, before, false);
  });
}

/** Works out each clause's subject, and what each denial and degree applies to. */
export function markScopes(clauses: Clause[], tongue: Tongue): void {
  const { grammar } = tongue;
  for (const clause of clauses) {
    clause.subject = subjectOf(clause, tongue);
    const next = clauses[clause.at + 1];
    if (next?.hasPronoun && next.terms.every((it) => it.isLight || !isThing(it)))
      clause.sequel = next;
    const implied = clause.terms.flatMap(({ scale = "" }) => grammar.implied.get(scale) ?? []);
    for (const term of clause.terms) term.isLight ||= implied.some((it) => term.forms.includes(it));
  }
  linkClauses(clauses);
  // "People" goes without saying, unless the point is that there are more or fewer of them.
  for (const { terms } of clauses) {
    for (const term of terms.filter((it) => isAnybody(it, tongue)))
      term.isLight = !terms.some(({ head }) => head === term);
  }
}
