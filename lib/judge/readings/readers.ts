import type { Form, Reading } from "@/lib/quiz/reading";
import { readExpression } from "./expression/expression";
import { readFormula } from "./formula/formula";
import { readList } from "./list/list";
import { readNumber } from "./number/number";
import type { Context, ReadAnswer, Reader } from "./reader";
import { readSpelling } from "./spelling";

/** Words have no reader: the judge's rules mark whatever none of these takes. */
export const READERS: Record<Exclude<Reading, "words">, Reader> = {
  spelling: readSpelling,
  formula: readFormula,
  number: readNumber,
  expression: readExpression,
  list: readList,
};

export interface Inference {
  reading: keyof typeof READERS;
  read: ReadAnswer;
}

const ONLY_FOR_ALGEBRA: (Form | undefined)[] = ["expanded", "factorised"];

/** In "Simplify 2m + 3m" the answer 5m is algebra, though elsewhere it is five metres. */
function orderFor(answer: string, { says, form }: Context): Inference["reading"][] {
  const hasLetters = says("letters") && !/^[\d.]+([pgml]|[a-z]{2})$/.test(answer);
  const isAlgebra = says("algebra") || hasLetters || ONLY_FOR_ALGEBRA.includes(form);
  // What a program prints is compared as words, with its signs and capitals at stake.
  if (says("code") && says("output")) return [];
  return isAlgebra
    ? ["spelling", "formula", "expression", "number", "list"]
    : ["spelling", "formula", "number", "expression", "list"];
}

/** The author's reading, or else the first that takes the answer for its own. Undefined for words. */
export function readingOf(
  answer: string,
  markAs: Reading | undefined,
  context: Context,
): Inference | undefined {
  if (markAs === "words") return undefined;
  for (const reading of markAs ? [markAs] : orderFor(answer, context)) {
    const read = READERS[reading](answer, context);
    if (read) return { reading, read };
  }
  return undefined;
}
