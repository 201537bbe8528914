import type { Context } from "@/lib/judge/readings/reader";
import type { WantedAlgebra } from "./compare";
import { isEqual } from "./evaluate";
import { algebraIn } from "./in-question";
import { FUNCTION, inSigns } from "./notation";
import { expansionOf, isFactorised, isProductOfPrimes } from "./shapes";
import { statementIn, termsOf } from "./statement";
import type { Statement } from "./statement";
import { termsIn, whole } from "./term";
import type { Term } from "./term";

const OPERATION =
  /[\w)π'] ?[+^*=≠<>≤≥±] ?[-\w(π√±]|[π√∛±]|\d!$|\)\(|\d\([a-z]|^[([] ?-?[\d.∞/]+ ?[,;].*[)\]]$|^[fgh]'+\(|(?<![a-z])(sin|cos|tan|ln|log) ?\(?-?[\dxθ]/i;
const WEAK_OPERATION =
  /[a-z)] ?[-/] ?[\w(]|\d ?[-/] ?[a-z(]|\d[a-z]|^-?[a-z]{1,2}$|(sin|cos|tan|ln|log)|^\{|\|.+\|/i;
const SMALL_LETTER_SUM =
  /(?<![a-zA-Z])[a-z] ?[-/] ?\d|\d ?[-/] ?\(?\d*[nxy]\b|^-?\d*[a-z] - \d*[a-z]$/;
const WITH_MARGIN = /^[^=±√\d]*\d[^=±√]*± ?[\d.][^√]*$/;
const ROOTS = /^-?[\d./]+°?(?:(?:, | or | and | og | eller )-?[\d./]+°?)+$/;

/** Signs alone are not enough: C++, AC/DC and R2-D2 are names. */
export function isMeantAsAlgebra(answer: string, { says, question }: Context): boolean {
  if (says("code")) return false;
  const text = inSigns(answer);
  const words = answer.replace(FUNCTION, " ").replace(/sqrt|\b(or|and|og|eller)\b/g, " ");
  if (
    /\p{L}{4}|\b(is|over|er)\b/u.test(words) ||
    /\p{Lu}{2}|\p{Lu}\p{Ll}{2}/u.test(words.replace(/.*=.*/, ""))
  )
    return false;
  if (WITH_MARGIN.test(text)) return false;
  if (OPERATION.test(text)) return /[a-z\dπ]/.test(text) || text.includes("=");
  if (SMALL_LETTER_SUM.test(text) && !/\d [a-z]/.test(text)) return true;
  if (ROOTS.test(text)) return says("solve") && !says("order") && !says("parts");
  if (/\d x \d/.test(text)) return says("primes") || says("factorised");
  const letters = text.replace(FUNCTION, "").match(/[a-z]/g) ?? [];
  const isAsked = (letter: string): boolean =>
    new RegExp(`(?<!\\p{L}{3}|\\d )${letter}(?!\\p{L}{3})`, "u").test(question) || letter === "n";
  return (
    WEAK_OPERATION.test(text) &&
    (says("algebra") || says("letters")) &&
    !/\d [a-z]/.test(text) &&
    letters.every(isAsked) &&
    (letters.length > 0 || text.startsWith("{"))
  );
}

/** Where the question holds something equal to the answer, the answer's form is all that is asked. */
function isInQuestion([answer, ...more]: Term[], context: Context): boolean {
  const asked = statementIn(algebraIn(context.question), context);
  const [term, ...others] = asked ? termsOf(asked) : [];
  return (
    answer !== undefined &&
    term !== undefined &&
    more.length + others.length === 0 &&
    isEqual(answer, term)
  );
}

/** A cue counts only if the author's own answer obeys it. */
export function formAskedFor(statement: Statement, context: Context): WantedAlgebra["form"] {
  const { says } = context;
  const terms = termsOf(statement);
  const isEquation = statement.clauses.some(({ signs }) => signs.length > 0);
  const hasBracket = terms.some(
    (term) => term.kind !== "sum" && termsIn(term).some(({ kind }) => kind === "sum"),
  );
  if ((says("primes") || says("factorised")) && terms.every(isProductOfPrimes)) return "primes";
  if (says("factorised") && hasBracket) return "factorised";
  if (says("shape") && (isEquation || !says("simplest") || !says("exact"))) return "asWritten";
  if (says("expanded") && terms.every((term) => expansionOf(term) !== "undone")) return "expanded";
  if (says("simplest")) return "simplest";
  if (context.isSettled || !isInQuestion(terms, context)) return undefined;
  if (!hasBracket)
    return terms.every((term) => expansionOf(term) === "done") ? "simplest" : "asWritten";
  return terms.every((term) => isFactorised(term, whole(1))) ? "factorised" : "asWritten";
}
