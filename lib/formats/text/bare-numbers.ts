import { holdsQuestionMark, questionLabel } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";

const BARE = /^(\d{1,5}) (?=[\p{Lu}\p{Lo}¿"“])/u;
const ABBREVIATED = /^(?:n[or]\.?|№|nº) ?(?=(\d{1,5})[.:)]? )/i;

/** Reads "No. 1" and "Nr. 1" as "1.", where they count up: "No. 10" alone is an answer. */
export function withoutNumberSigns(lines: Line[]): Line[] {
  const numbers = lines.flatMap(({ text }) => ABBREVIATED.exec(text)?.[1] ?? []).map(Number);
  if (numbers.length < 2 || numbers.some((number, at) => number !== at + 1)) return lines;
  return lines.map((line) => {
    const sign = ABBREVIATED.exec(line.text)?.[0];
    if (!sign) return line;
    const rest = sliceOf(line, sign.length);
    return { ...rest, text: rest.text.replace(/^(\d+) /, "$1\t") };
  });
}

/** Reads "1 What…" as "1. What…", but only where such numbers count up and no others are used. */
export function withNumbersClosed(lines: Line[]): Line[] {
  const numbers = lines.flatMap(({ text }) => BARE.exec(text)?.[1] ?? []).map(Number);
  const inStep = numbers.filter((number, at) => number === (numbers[at - 1] ?? 0) + 1).length;
  if (inStep < 2 || inStep < numbers.length * 0.7) return lines;
  const asked = lines.filter(({ text }) => holdsQuestionMark(text));
  const areQuestions = asked.filter(({ text }) => BARE.test(text)).length > asked.length / 2;
  if (!areQuestions || lines.filter(({ text }) => questionLabel(text)).length > inStep)
    return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(BARE, "$1.") }));
}
