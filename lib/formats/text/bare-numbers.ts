import { holdsQuestionMark, questionLabel } from "./labels";
import type { Line } from "./line";

const BARE = /^(\d{1,5}) (?=[\p{Lu}\p{Lo}¿"“])/u;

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
