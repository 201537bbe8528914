import { doubt, isAccepted, refuse } from "@/lib/judge/judgements";
import { isCopied } from "@/lib/judge/readings/copying";
import { tidyAmount } from "@/lib/judge/readings/number/amount";
import { isSameUnit, measuresOf } from "@/lib/judge/readings/number/units";
import { factsIf } from "@/lib/judge/readings/reader";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import { compareAlgebra } from "./compare";
import { formAskedFor, isMeantAsAlgebra } from "./inferring";
import { inSigns } from "./notation";
import { samplesOf } from "./samples";
import { solutionsIn } from "./solutions";
import type { Solutions } from "./solutions";
import { statementIn, termsOf } from "./statement";
import { lettersIn } from "./term";
import { withWordsAsLetters } from "./word-formula";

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
  const text = isSeveral
    ? typed.replace(/(?<=\d) v (?=\w ?=)/i, " or ").replace(parted, ", ")
    : typed;
  return named && answer.search(/[ck]/i) === answer.length - 1 && /x/.test(answer)
    ? text.replace(constant, named)
    : text;
}

const readAlgebra: Reader = (answer, context) => {
  if (!context.isSettled && !isMeantAsAlgebra(answer, context)) return undefined;
  const [written, unit] = withoutUnit(answer, context);
  const statement = statementIn(written, context);
  if (!statement) return undefined;
  const letters = lettersIn(...termsOf(statement)).join(" ") + (/e/.test(written) ? "e" : "");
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
  /** 5/2x is read as half of 5x, but may be meant as 5/(2x). */
  const isMeantBelowLine = (text: string): boolean => {
    const bracketed = text.replace(
      /\/ ?(\d*[a-z]{2,}|\d+[a-z](?:\^\d|[²³])?|(?:\([^()]+\)){2,})/gi,
      "/($1)",
    );
    const other = bracketed === text ? undefined : statementIn(bracketed, context, letters);
    return other !== undefined && isAccepted(compareAlgebra(wanted, other));
  };
  return {
    isStrict: true,
    form: form === "primes" ? "factorised" : (form ?? "any"),
    judge(given) {
      const [text, typedUnit] = withoutUnit(likeAnswer(given, written, solutions), context);
      const typed = statementIn(text, context, letters);
      if (!typed) return undefined;
      const judgement = compareAlgebra(wanted, typed);
      if (judgement.rule === "notEqual" && isMeantBelowLine(text)) return doubt("unreadable");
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

/** A formula in words, such as "mass ÷ volume", is algebra with a letter for each word. */
const readWordFormula: Reader = (answer, context) => {
  const inLetters = withWordsAsLetters(answer, context);
  const read =
    inLetters && readAlgebra(inLetters(answer), { ...context, isSettled: true, question: "?" });
  return read && { ...read, judge: (typed) => read.judge(inLetters(typed)), samples: () => [] };
};

export const readExpression: Reader = (answer, context) =>
  readWordFormula(answer, context) ?? readAlgebra(answer, context);
