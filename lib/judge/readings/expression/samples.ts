import { algebraIn } from "./in-question";
import { inSigns } from "./notation";

const OPPOSITES: Record<string, string> = { "<": ">", ">": "<", "≤": "≥", "≥": "≤", "=": "=" };

/** Rearrangements of an answer, slips in it, and the algebra that the question itself holds. */
export function samplesOf(answer: string, question: string): string[] {
  const text = inSigns(answer).replace(/ (?=[^a-z]|[a-z]\b)(?<![a-z]{2} )/g, "");
  return [
    text.replace(/^(\([^()]*\))(\([^()]*\))$/, "$2$1"),
    text.replace(/(^|[=(])([\w^]+)([+-][\w^]+)/, "$1$3+$2").replace(/(^|[=(])\+/, "$1"),
    text.replace(
      /^([^=<>≤≥]+)([=<>≤≥])([^=<>≤≥]+)$/,
      (_, left, sign, right) => right + OPPOSITES[sign] + left,
    ),
    text.replace(/^(.+) (or|and) (.+)$/, "$3, $1"),
    text.replaceAll("√", "sqrt").replaceAll("π", "pi"),
    algebraIn(question),
    text.replace(/ (or|and) .*|±/, ""),
    text.replace(/[+-]/, (sign) => (sign === "+" ? "-" : "+")),
    text.replace(/[<>≤≥]/, (sign) => OPPOSITES[sign] ?? sign),
    text.replace(/\d+/, (digits) => String(Number(digits) + 1)),
  ];
}
