import { accept, doubt, refuse } from "@/lib/judge/judgements";
import type { Context } from "@/lib/judge/readings/reader";
import type { Judgement } from "@/lib/judge/verdict";
import type { Form } from "@/lib/quiz/reading";
import { holdAlike } from "./conditions";
import { distinctLetters, equalityOf, evaluate, isEqual } from "./evaluate";
import {
  expansionOf,
  hasLikeTerms,
  hasSameShape,
  isFactorised,
  isProductOfPrimes,
  isSimplest,
} from "./shapes";
import { solutionsIn } from "./solutions";
import type { Solutions } from "./solutions";
import { isInequality, subjectOf, termsOf } from "./statement";
import type { Statement } from "./statement";
import { lettersIn, numberOf, termsIn } from "./term";
import type { Term } from "./term";

export interface WantedAlgebra {
  statement: Statement;
  solutions: Solutions | undefined;
  /** A product of primes is a kind of factorising that only a question's wording can ask for. */
  form: Form | "primes" | undefined;
  context: Context;
}

/** Whether it is a sum or a power of plain numbers, with nothing in it that cannot be worked out. */
function isArithmetic(term: Term): boolean {
  const isPlain = (part: Term): boolean =>
    part.kind === "power" ? Number.isInteger(numberOf(part.parts[1])) : !("name" in part);
  return term.kind !== "number" && termsIn(term).every(isPlain);
}

/** What is amiss with how an equal term is written. */
function flawIn(
  typed: Term,
  answer: Term,
  { form, context }: WantedAlgebra,
): Judgement | undefined {
  switch (form) {
    case "factorised":
      return isFactorised(typed, answer) ? undefined : refuse("notFactorised");
    case "expanded": {
      const expansion = expansionOf(typed);
      if (expansion === "undone") return refuse("notExpanded");
      if (expansion === "done" || expansionOf(answer) !== "done") return undefined;
      return (context.says("simplest") ? refuse : doubt)("notSimplest");
    }
    case "simplest":
      if (isArithmetic(answer) && typed.kind === "number") return doubt("otherForm");
      return isSimplest(typed, answer) ? undefined : refuse("notSimplest");
    case "asWritten":
      return hasSameShape(typed, answer) ? undefined : refuse("otherForm");
    case "primes": {
      const isShort = !context.says("shape") || hasSameShape(typed, answer);
      return isProductOfPrimes(typed) && isShort ? undefined : refuse("otherForm");
    }
    case undefined:
      if (context.isSettled && !context.says("solve") && !context.says("relation"))
        return undefined;
      if (answer.kind === "number" && typed.kind !== "number") return doubt("notWorkedOut");
      if (hasLikeTerms(typed) && !hasLikeTerms(answer)) return doubt("notSimplest");
      return isArithmetic(answer) && typed.kind === "number" && !context.isSettled
        ? doubt("otherForm")
        : undefined;
    default:
      return undefined;
  }
}

/** Whether a decimal is the other term's value, rounded. */
function isRounded(typed: Term, answer: Term): boolean {
  const [value] = evaluate(answer, {});
  const places = String(numberOf(typed)).split(".")[1]?.length ?? 0;
  const isEndless = answer.kind !== "number" || answer.below !== 1;
  return isEndless && places > 0 && Math.abs(numberOf(typed) - value) < 10 ** -places;
}

function byValues(wanted: WantedAlgebra, answer: Solutions, typed: Solutions): Judgement {
  const { says } = wanted.context;
  type Likeness = (mine: Term, theirs: Term) => boolean;
  const partnerOf = (row: Term[], isLike: Likeness): Term[] | undefined =>
    answer.rows.find(
      (other) =>
        other.length === row.length && row.every((term, at) => isLike(term, other[at] ?? term)),
    );
  const partners = typed.rows.map((row) => partnerOf(row, isEqual));
  if (partners.includes(undefined)) {
    const areAll = (isLike: Likeness): boolean => typed.rows.every((row) => partnerOf(row, isLike));
    if (areAll((mine, theirs) => equalityOf(mine, theirs) !== "no")) return doubt("notEqual");
    if (areAll((mine, theirs) => isEqual(mine, theirs) || isRounded(mine, theirs)))
      return says("exact") || says("simplest") ? refuse("notExactValue") : doubt("rounding");
    const isSwapped = typed.rows.every((row) => partnerOf(row.toReversed(), isEqual));
    return refuse(isSwapped ? "wrongOrder" : "notEqual");
  }
  const isGiven = (row: Term[]): boolean => partners.includes(partnerOf(row, isEqual) ?? row);
  if (!answer.rows.every(isGiven)) return refuse("missingSolution");
  const flaws = typed.rows.flatMap((row, at) =>
    row.flatMap((term, place) => flawIn(term, partners[at]?.[place] ?? term, wanted) ?? []),
  );
  if (flaws[0]) return flaws[0];
  const lacksName = answer.names.length > 0 && typed.names.length === 0;
  return lacksName && says("equation") && !says("solve") && !says("relation")
    ? doubt("incomplete")
    : accept("equivalent");
}

function byTruth(wanted: WantedAlgebra, typed: Statement): Judgement {
  const { statement, form, context } = wanted;
  if (!holdAlike(statement, typed)) return refuse("notEqual");
  const isInterval = ({ clauses }: Statement): boolean => clauses.some(({ brackets }) => brackets);
  if (isInterval(statement) && !isInterval(typed) && /interval/i.test(context.question))
    return refuse("otherForm");
  const subjects = statement.clauses.map((clause) => subjectOf(clause));
  const isOneUnknown = distinctLetters(...termsOf(statement)).length === 1;
  const isRearranged = /subject|rearrange|in terms of|solve for/i.test(context.question);
  const mustBeSolved =
    form === "asWritten" ||
    isRearranged ||
    (isOneUnknown && (context.says("solve") || context.says("relation") || !context.isSettled));
  const isSolved = typed.clauses.every(
    (clause) =>
      clause.brackets ||
      subjects.includes(
        subjectOf(
          clause,
          subjects.flatMap((one) => one ?? []),
        ),
      ),
  );
  if (form !== "any" && mustBeSolved && !subjects.includes(undefined) && !isSolved)
    return refuse("notSolved");
  const [mine, theirs] = [typed, statement].map((one): Term => ({
    kind: "sum",
    parts: termsOf(one),
  }));
  if (form === "asWritten" && mine && theirs && !hasSameShape(mine, theirs))
    return doubt("otherForm");
  const isWorked = (one: Statement): boolean => !termsOf(one).some(isArithmetic);
  return mustBeSolved && isWorked(statement) && !isWorked(typed)
    ? doubt("notWorkedOut")
    : accept("equivalent");
}

/** Compares values where both give them, and otherwise what the two statements hold for. */
export function compareAlgebra(wanted: WantedAlgebra, typed: Statement): Judgement {
  const { statement, solutions: answer, context } = wanted;
  const given = answer && solutionsIn(typed, answer);
  if (!answer || !given) return byTruth(wanted, typed);
  const isFunction = (name: string): boolean =>
    /[(/']|^y$/.test(name) && !lettersIn(...given.rows.flat()).includes(name);
  const isNamedAlike =
    [answer, given].some(({ names }) => names.length === 0) ||
    `${answer.names}` === `${given.names}` ||
    ([...answer.names, ...given.names].every(isFunction) &&
      context.question !== "" &&
      answer.names.length === 1);
  const isBareAgainstEquation =
    answer.names.length !== given.names.length && context.question === "" && context.isSettled;
  if (isBareAgainstEquation && lettersIn(...answer.rows.flat()).length > 0)
    return doubt("otherForm");
  if (isNamedAlike) return byValues(wanted, answer, given);
  return isInequality(statement) ? refuse("notEqual") : byTruth(wanted, typed);
}
