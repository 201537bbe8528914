import { sliceOf } from "./line";
import type { Line } from "./line";
import { marksIn, withoutMarks } from "./marks";

/** Marks for method, accuracy and the like, and remarks such as "or equivalent" in short. */
const CODE = "(?:(?:[MABPC]|SC)[1-4](?:ft|dep)?|oe|cao|ft|isw|awrt|dep)";
const CODES = new RegExp(`(?<=[^\\s,;|])[\\s,;|]{1,9}(?:[([]?${CODE}[)\\]]?[ ,]{0,2}){1,8}$`);
const LONGEST = 60;

/** Parts "x = 5 M1 A1" into the answer and its two marks, if it ends in such codes. */
export function withoutCodes(whole: Line): { marks?: number; rest: Line } | undefined {
  const { marks, rest: line } = withoutMarks(whole);
  const codes = CODES.exec(line.text.slice(-LONGEST))?.[0];
  if (!codes) return undefined;
  const sum = (codes.match(/\d/g) ?? []).reduce((all, digit) => all + Number(digit), 0);
  return { marks: marks ?? marksIn(String(sum)), rest: sliceOf(line, 0, -codes.length) };
}

/** The B1 of "vitamin B1" is no code. In a scheme, most answers have one, and some are figures. */
export function areCoded(answers: Line[]): boolean {
  const coded = answers.flatMap((line) => withoutCodes(line)?.rest.text ?? []);
  return coded.length >= Math.max(2, answers.length / 2) && coded.some((text) => /\d/.test(text));
}
