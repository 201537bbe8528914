import { accept, doubt, refuse } from "@/lib/judge/judgements";
import { isCopied } from "@/lib/judge/readings/copying";
import { factsIf } from "@/lib/judge/readings/reader";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import { amountsIn } from "./amount";

const MOST_TERMS = 6;

function termsIn(text: string, context: Context): number[] | undefined {
  const parts = text.split(/:| to | til /, MOST_TERMS + 1);
  if (parts.length < 2 || parts.length > MOST_TERMS) return undefined;
  const amounts = parts.flatMap((part) => amountsIn(part, context).slice(0, 1));
  const isBare = amounts.length === parts.length && amounts.every(({ unit }) => unit === "");
  return isBare ? amounts.map(({ value }) => value) : undefined;
}

function isInProportion(ones: number[], others: number[]): boolean {
  const scale = (others[0] ?? NaN) / (ones[0] ?? NaN);
  const isScaled = (one: number, at: number): boolean =>
    Math.abs(one * scale - (others[at] ?? NaN)) <= 1e-12 * Math.abs(one * scale);
  return ones.length === others.length && scale > 0 && ones.every(isScaled);
}

/** A ratio. Unless the question says that it is one, 2:1 may be a score, which 4:2 is not. */
export const readRatio: Reader = (answer, context) => {
  const wanted = answer.includes(":") ? termsIn(answer, context) : undefined;
  if (!wanted) return undefined;
  const { says, form, question } = context;
  const isFixed = form ? form !== "any" : says("simplest") || says("shape");
  return {
    isStrict: false,
    form: isFixed ? "simplest" : "any",
    judge(text) {
      const typed = termsIn(text, context);
      if (!typed) return /^[\d\s.,/]+$/.test(text) ? refuse("notation") : undefined;
      if (typed.join() === wanted.join()) return accept("number");
      if (!isInProportion(wanted, typed))
        return refuse(isInProportion(wanted, typed.toReversed()) ? "wrongOrder" : "otherNumber");
      if (isCopied(question, answer, text)) return refuse("repeatsQuestion");
      if (isFixed) return refuse("notSimplest");
      return says("ratio") || form ? accept("number") : doubt("notSimplest");
    },
    facts: () => [{ code: "ratio", values: { ratio: answer } }, ...factsIf({ simplest: isFixed })],
    samples: () => [
      wanted.join(" to "),
      wanted.map((term) => term * 2).join(":"),
      wanted.toReversed().join(":"),
    ],
  };
};
