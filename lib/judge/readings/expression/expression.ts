import { isCopied } from "@/lib/judge/readings/copying";
import { tidyAmount } from "@/lib/judge/readings/number/amount";
import { isSameUnit, measuresOf } from "@/lib/judge/readings/number/units";
import { factsIf } from "@/lib/judge/readings/reader";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import { refuse } from "@/lib/judge/rule";
import { compareAlgebra } from "./compare";
import type { WantedAlgebra } from "./compare";
import { isEqual } from "./evaluate";
import { algebraIn } from "./in-question";
import { FUNCTION, inSigns } from "./notation";
import { samplesOf } from "./samples";
import { expansionOf, isFactorised, isProductOfPrimes } from "./shapes";
import { solutionsIn } from "./solutions";
import type { Solutions } from "./solutions";
import { statementIn, termsOf } from "./statement";
import type { Statement } from "./statement";
import { lettersIn, termsIn, whole } from "./term";
import type { Term } from "./term";

const OPERATION =
  /[\w)π'] ?[+^*=≠<>≤≥±] ?[-\w(π√±]|[π√∛±]|\d!$|\)\(|\d\([a-z]|^[([] ?-?[\d.∞/]+ ?[,;].*[)\]]$|^[fgh]'+\(|(?<![a-z])(sin|cos|tan|ln|log) ?\(?-?[\dxθ]/i;
const WEAK_OPERATION =
  /[a-z)] ?[-/] ?[\w(]|\d ?[-/] ?[a-z(]|\d[a-z]|^-?[a-z]{1,2}$|(sin|cos|tan|ln|log)|^\{|\|.+\|/i;
const SMALL_LETTER_SUM = /(?<![a-zA-Z])[a-z] ?[-/] ?\d|\d ?[-/] ?\d*[nxy]\b/;
const ROOTS = /^-?[\d./]+°?(?:(?:, | or | and | og | eller )-?[\d./]+°?)+$/;

/** Signs alone are not enough: C++, AC/DC and R2-D2 are names. */
function isMeantAsAlgebra(answer: string, { says, question }: Context): boolean {
  if (says("code")) return false;
  const text = inSigns(answer);
  const words = answer.replace(FUNCTION, " ").replace(/sqrt|\b(or|and|og|eller)\b/g, " ");
  if (
    /\p{L}{4}|\b(is|over|er)\b/u.test(words) ||
    /\p{Lu}{2}|\p{Lu}\p{Ll}{2}/u.test(words.replace(/=.*/, ""))
  )
    return false;
  if (/^[^=±√]*\d[^=±√]*± ?[\d.]+[^√]*$/.test(text)) return false;
  if (OPERATION.test(text)) return /[a-z\dπ]/.test(text) || text.includes("=");
  if (SMALL_LETTER_SUM.test(text) && !/\d [a-z]/.test(text)) return true;
  if (ROOTS.test(text)) return says("solve") && !says("order");
  if (/\d x \d/.test(text)) return says("primes");
  const letters = text.replace(FUNCTION, "").match(/[a-z]/g) ?? [];
  const isAsked = (letter: string): boolean =>
    new RegExp(`(?<!\\p{L}{3}|\\d )${letter}(?!\\p{L}{3})`, "u").test(question) || letter === "n";
  return (
    WEAK_OPERATION.test(text) &&
    says("algebra") &&
    !/\d [a-z]/.test(text) &&
    letters.every(isAsked) &&
    (letters.length > 0 || text.startsWith("{"))
  );
}

/** Splits off a closing unit: the cm² of "9π cm²". One letter is a unit only after a plain value. */
function withoutUnit(written: string, context: Context): [text: string, unit: string] {
  const [, text = "", unit = ""] =
    /^(.*(?:[\d)π]|pi) ?|.*[a-z] )(?<![a-z])([a-z]{1,12}(?:\/[a-z]+)?(?:\^?[23]|[²³])?)$/i.exec(
      written,
    ) ?? [];
  const name = /^[a-z]+/i.exec(unit)?.[0] ?? "";
  const isClear =
    name.length > 1 && context.language.units.has(name.toLowerCase()) && name !== "mg";
  const isAfterValue = text.endsWith(" ") && !/[a-z]/i.test(inSigns(text).replace(/^\w ?=/, ""));
  const isUnit =
    (isClear && (text.endsWith(" ") || name.length > 2 || name === "cm")) || isAfterValue;
  return isUnit && measuresOf(tidyAmount(unit), context).length > 0
    ? [text, tidyAmount(unit)]
    : [written, ""];
}

/** Puts in the commas that were left out between values, and names a constant as the answer does. */
function likeAnswer(typed: string, answer: string, solutions: Solutions | undefined): string {
  const isSeveral = (solutions?.rows.flat().length ?? 0) > 1;
  const parted = /^[-−]?[\d./]+( [-−]?[\d./]+)+$/.test(typed) ? / /g : /(?<==.*\d) (?=[a-z] ?=)/gi;
  const constant = /\+ ?([ck])$/i;
  const named = constant.exec(answer)?.[0];
  const text = isSeveral ? typed.replace(parted, ", ") : typed;
  return named && answer.search(/[ck]/i) === answer.length - 1 && /x/.test(answer)
    ? text.replace(constant, named)
    : text;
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
function formAskedFor(statement: Statement, context: Context): WantedAlgebra["form"] {
  const { says } = context;
  const terms = termsOf(statement);
  const isEquation = statement.clauses.some(({ signs }) => signs.length > 0);
  const hasBracket = terms.some(
    (term) => term.kind !== "sum" && termsIn(term).some(({ kind }) => kind === "sum"),
  );
  if (says("primes") && terms.every(isProductOfPrimes)) return "primes";
  if (says("factorised") && hasBracket) return "factorised";
  if (says("shape") && (isEquation || !says("simplest") || !says("exact"))) return "asWritten";
  if (says("expanded") && terms.every((term) => expansionOf(term) !== "undone")) return "expanded";
  if (says("simplest")) return "simplest";
  if (context.isSettled || !isInQuestion(terms, context)) return undefined;
  if (!hasBracket)
    return terms.every((term) => expansionOf(term) === "done") ? "simplest" : "asWritten";
  return terms.every((term) => isFactorised(term, whole(1))) ? "factorised" : "asWritten";
}

export const readExpression: Reader = (answer, context) => {
  if (!context.isSettled && !isMeantAsAlgebra(answer, context)) return undefined;
  const [written, unit] = withoutUnit(answer, context);
  const statement = statementIn(written, context);
  if (!statement) return undefined;
  const letters = lettersIn(...termsOf(statement)).join("") + (/e/.test(written) ? "e" : "");
  const solutions = solutionsIn(statement);
  // "3 + 4 = 7" is wanted as it stands, and any other true sum would be equivalent to it.
  if (
    !context.isSettled &&
    !solutions &&
    letters === "" &&
    statement.clauses.some(({ signs }) => signs.length > 0)
  )
    return undefined;
  const form = context.form ?? formAskedFor(statement, context);
  const wanted = { statement, solutions, form, context };
  return {
    isStrict: true,
    form: form === "primes" ? "factorised" : (form ?? "any"),
    judge(given) {
      const [text, typedUnit] = withoutUnit(likeAnswer(given, written, solutions), context);
      const typed = statementIn(text, context, letters);
      if (!typed) return undefined;
      const judgement = compareAlgebra(wanted, typed);
      if (judgement.verdict === "wrong") return judgement;
      if (
        unit &&
        typedUnit &&
        !isSameUnit(measuresOf(unit, context), measuresOf(typedUnit, context))
      )
        return refuse("wrongUnit");
      if (unit && !typedUnit && context.says("unit")) return refuse("noUnit");
      return isCopied(context.question, written, text) ? refuse("repeatsQuestion") : judgement;
    },
    facts: () => [
      (solutions?.rows.length ?? 0) > 1 ? { code: "solutions" } : { code: "equivalent" },
      ...factsIf({
        simplest: form === "simplest",
        expanded: form === "expanded",
        factorised: form === "factorised",
        sameShape: form === "asWritten",
        primes: form === "primes",
      }),
    ],
    samples: () => samplesOf(written, context.question),
  };
};
