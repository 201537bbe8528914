import { greatestCommonDivisor } from "@/lib/common/divisor";
import { hasRationalRoot } from "./conditions";
import { distinctLetters, ratioOf } from "./evaluate";
import { addendsOf, factorsOf, lettersIn, numberOf, raisingOf, termsIn } from "./term";
import type { Term } from "./term";

const MOST_COMPARED_ADDENDS = 12;
const LARGEST_TRIED_FACTOR = 1000;

const isNumber = (term: Term): boolean => term.kind === "number";
const hasLetter = (term: Term): boolean => lettersIn(term).length > 0;

/** The sums that are multiplied or raised, each as often as it is a factor. */
function bracketsOf(term: Term): Term[] {
  return factorsOf(term).flatMap((factor) => {
    const [base, exponent] = raisingOf(factor);
    const times = Number.isInteger(exponent) ? Math.min(Math.abs(exponent), 9) : 0;
    const brackets = base.kind === "product" ? bracketsOf(base) : base.kind === "sum" ? [base] : [];
    return Array.from({ length: times }, () => brackets).flat();
  });
}

/** Whether brackets are left to multiply out. Those below a line, or under a root, may stay. */
function hasBrackets(term: Term): boolean {
  return addendsOf(term).some((addend) => {
    const factors = factorsOf(addend);
    const isDivided = factors.some((factor) => raisingOf(factor)[1] < 0);
    return factors.some((factor) => {
      const [base, exponent] = raisingOf(factor);
      return base.kind === "sum" && Number.isInteger(exponent) && exponent > 0 && !isDivided;
    });
  });
}

export function hasLikeTerms(sum: Term): boolean {
  const addends = addendsOf(sum).slice(0, MOST_COMPARED_ADDENDS);
  const rootsOf = (addend: Term): string =>
    JSON.stringify(factorsOf(addend).filter((factor) => !isNumber(factor) && !hasLetter(factor)));
  const isLike = (one: Term, other: Term): boolean =>
    rootsOf(one) === rootsOf(other) &&
    `${distinctLetters(one)}` === `${distinctLetters(other)}` &&
    ratioOf(one, other) !== undefined;
  return addends.some((one, at) => addends.slice(at + 1).some((other) => isLike(one, other)));
}

function smallFactorsOf(count: number): number[] {
  const most = Math.min(Math.sqrt(count), LARGEST_TRIED_FACTOR);
  return Array.from({ length: most > 1 ? most - 1 : 0 }, (_, at) => at + 2).filter(
    (one) => count % one === 0,
  );
}

/** The largest whole number that can be taken out of a sum. */
function commonNumberOf(sum: Term): number {
  const numbers = addendsOf(sum).map((addend) =>
    factorsOf(addend)
      .filter(isNumber)
      .reduce((all, one) => all * numberOf(one), 1),
  );
  return numbers.reduce((all, one) => greatestCommonDivisor(all, one) ?? 1, 0);
}

/** Each kind of work that can be left undone in a part of an expression. */
const UNDONE: Record<string, (term: Term) => boolean> = {
  cancelling: (term) =>
    term.kind === "number" &&
    term.below !== 1 &&
    greatestCommonDivisor(term.above, term.below) !== 1,
  dividing(term) {
    const sides = [1, -1].map((side) =>
      factorsOf(term).reduce((all, factor) => {
        const [base, exponent] = raisingOf(factor);
        if (factor.kind === "number") return all * (side > 0 ? factor.above : factor.below);
        return base.kind === "sum" && exponent * side > 0 ? all * commonNumberOf(base) : all;
      }, 1),
    );
    return (greatestCommonDivisor(sides[0] ?? 1, sides[1] ?? 1) ?? 1) > 1;
  },
  collecting: (term) => term.kind === "sum" && hasLikeTerms(term),
  multiplying(term) {
    const factors = term.kind === "product" ? factorsOf(term) : [];
    const numbers = factors.filter((factor) => isNumber(factor) && numberOf(factor) !== -1);
    const bases = factors
      .filter((factor) => !isNumber(factor))
      .map((factor) => JSON.stringify(raisingOf(factor)[0]));
    return numbers.length > 1 || new Set(bases).size < bases.length;
  },
  raising(term) {
    const [base, exponent] = raisingOf(term);
    const isWhole = term.kind === "power" && Number.isInteger(exponent);
    return (
      isWhole &&
      (exponent === 0 ||
        exponent === 1 ||
        (["power", "product"].includes(base.kind) && exponent > 0))
    );
  },
  workingOut: (term) =>
    term.kind === "power" && isNumber(term.parts[0]) && Number.isInteger(raisingOf(term)[1]),
  takingRoots(term) {
    const [base, exponent] = raisingOf(term);
    const under = Math.abs(exponent) === 0.5 ? numberOf(base) : NaN;
    return smallFactorsOf(under).some((factor) => under % factor ** 2 === 0);
  },
  rationalising: (term) =>
    raisingOf(term)[1] < 0 &&
    termsIn(term).some((part) => !hasLetter(part) && Math.abs(raisingOf(part)[1]) === 0.5),
  multiplyingOut: (term) => term.kind === "sum" && hasBrackets(term),
};

/** Whether it leaves no kind of work undone that the author's answer has done. */
function isAsFinished(typed: Term, answer: Term): boolean {
  const [mine, theirs] = [termsIn(typed), termsIn(answer)];
  return Object.values(UNDONE).every((isUndone) => !mine.some(isUndone) || theirs.some(isUndone));
}

const countOf = (term: Term, kind: Term["kind"]): number =>
  termsIn(term).filter((part) => part.kind === kind).length;

/** Brackets with letters in them that are divided by. */
const divisorsOf = (term: Term): number =>
  termsIn(term).filter((part) => raisingOf(part)[1] < 0 && hasLetter(part)).length;

export function isSimplest(typed: Term, answer: Term): boolean {
  const isPolynomial =
    !hasBrackets(typed) && divisorsOf(typed) === 0 && countOf(typed, "call") === 0;
  const isNoLonger =
    lettersIn(typed).length <= lettersIn(answer).length + (bracketsOf(answer).length > 1 ? 1 : 0) &&
    countOf(typed, "call") <= countOf(answer, "call");
  if (isNumber(answer) && !isNumber(typed)) return false;
  return (isPolynomial || isNoLonger) && isAsFinished(typed, answer);
}

export function expansionOf(typed: Term): "done" | "uncollected" | "undone" {
  if (hasBrackets(typed)) return "undone";
  const { collecting, multiplying, raising } = UNDONE;
  const isUndone = termsIn(typed).some((part) =>
    [collecting, multiplying, raising].some((is) => is?.(part)),
  );
  return isUndone ? "uncollected" : "done";
}

/** Whether nothing more can be taken out of a bracket. */
function isPrimeBracket(sum: Term): boolean {
  const addends = addendsOf(sum).map(factorsOf);
  const bases = addends.map((factors) =>
    factors.filter(hasLetter).map((one) => JSON.stringify(raisingOf(one)[0])),
  );
  const hasCommonFactor =
    commonNumberOf(sum) > 1 || bases[0]?.some((base) => bases.every((some) => some.includes(base)));
  const [letter, ...others] = distinctLetters(sum);
  const isCurved = addends.flat().some((factor) => hasLetter(factor) && raisingOf(factor)[1] > 1);
  const mayFactorise =
    letter !== undefined && others.length === 0 && isCurved && countOf(sum, "call") === 0;
  return (
    !hasCommonFactor &&
    divisorsOf(sum) === 0 &&
    expansionOf(sum) === "done" &&
    !(mayFactorise && hasRationalRoot(sum, letter))
  );
}

export function isFactorised(typed: Term, answer: Term): boolean {
  const [mine, theirs] = [bracketsOf(typed), bracketsOf(answer)];
  // The author may have stopped short, and their own brackets are always good enough.
  const isTheirs = (bracket: Term): boolean =>
    answer.kind !== "sum" &&
    theirs.some((one) => Math.abs(Math.abs(ratioOf(one, bracket) ?? 0) - 1) < 1e-9);
  const isOneSum = typed.kind === "sum" && answer.kind !== "sum";
  return (
    !isOneSum &&
    mine.length >= theirs.length &&
    [...new Set(mine)].every((bracket) => isTheirs(bracket) || isPrimeBracket(bracket))
  );
}

/** Whether it has the same letters and numbers, in any order. Signs and ones are left out. */
export function hasSameShape(typed: Term, answer: Term): boolean {
  const leavesOf = (term: Term): string =>
    termsIn(term)
      .flatMap((part) =>
        "name" in part ? part.name : isNumber(part) ? String(Math.abs(numberOf(part))) : [],
      )
      .filter((leaf) => leaf !== "1")
      .sort()
      .join();
  return leavesOf(typed) === leavesOf(answer);
}

export function isProductOfPrimes(term: Term): boolean {
  return factorsOf(term).every((factor) => {
    const [base, exponent] = raisingOf(factor);
    const count = numberOf(base);
    return (
      Number.isInteger(count) && count > 1 && exponent >= 1 && smallFactorsOf(count).length === 0
    );
  });
}
