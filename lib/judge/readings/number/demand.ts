import type { Context } from "@/lib/judge/readings/reader";
import type { Cue } from "@/lib/quiz/cues";
import type { Form } from "@/lib/quiz/reading";
import type { Amount } from "./amount";
import { PERCENT } from "./units";

const isPercent = ({ measures }: Amount): boolean => measures.includes(PERCENT);

/** The ways of writing a number that a question can ask for, the narrowest first. */
const WAYS = {
  roman: ({ notation }) => notation === "roman",
  standard: ({ notation, isSimplest }) => notation === "standard" && isSimplest,
  mixed: ({ notation, terms: [above, below] = [0, 0] }) => notation === "mixed" && above < below,
  improper: ({ notation }) => notation === "fraction",
  fraction: ({ terms }) => terms?.every(Number.isInteger) === true,
  asPercent: isPercent,
  words: ({ isInWords }) => isInWords === true,
  figures: (amount) => amount.notation === "decimal" && !amount.isInWords,
  decimal: (amount) => amount.notation === "decimal" && !isPercent(amount),
} satisfies Partial<Record<Cue, (amount: Amount) => boolean>>;

export type Way = keyof typeof WAYS;

/** What is wanted of a number besides its value. */
export interface Demand {
  way?: Way;
  /** As many decimal places as the answer has. */
  precision?: boolean;
  simplest?: boolean;
  unit?: boolean;
}

export function isWritten(way: Way, amount: Amount): boolean {
  return WAYS[way](amount);
}

function waysOf(amount: Amount): Way[] {
  return (Object.keys(WAYS) as Way[]).filter((way) => isWritten(way, amount));
}

/** The narrowest way that describes an amount. */
export function wayOf(amount: Amount): Way | undefined {
  return waysOf(amount)[0];
}

/** A cue counts only if the author's own answer obeys it. */
function inferred(answer: Amount, { says }: Context): Demand {
  const simplest = says("simplest") && answer.isSimplest && answer.terms !== undefined;
  return {
    way: waysOf(answer).find(says) ?? (simplest ? "fraction" : undefined),
    precision: says("precision") && answer.lastPlace !== undefined,
    simplest: simplest || (says("simplest") && Number.isInteger(answer.value)),
    unit: says("unit") && answer.unit !== "",
  };
}

/** A chosen form adds to what the question asks for, except `any`, which cancels it. */
export function demandOf(answer: Amount, context: Context): Demand {
  const demand = inferred(answer, context);
  switch (context.form) {
    case "any":
      return {};
    case "withUnit":
      return { ...demand, unit: answer.unit !== "" };
    case "asWritten":
      return { ...demand, way: wayOf(answer), precision: answer.lastPlace !== undefined };
    case "simplest":
      return { ...demand, simplest: true, way: answer.terms ? "fraction" : demand.way };
    case "standardForm":
      return { ...demand, way: "standard" };
    default:
      return demand;
  }
}

/** The form that says most about a demand. */
export function formOf({ way, precision, simplest, unit }: Demand): Form {
  if (way === "standard") return "standardForm";
  if (simplest) return "simplest";
  if (way || precision) return "asWritten";
  return unit ? "withUnit" : "any";
}
