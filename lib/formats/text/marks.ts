import { LIMITS } from "@/lib/quiz/limits";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { POINTS } from "./words";

const COUNT = "(\\d{1,3}(?:[.,]\\d{1,2})?)";
/** "2p" is marks only in brackets, since it may be pence. */
const BRACKETED = `[([] ?(?:_{1,9} ?\\/ ?)?${COUNT} ?(?:${POINTS}|p)\\.? ?[)\\]]`;
const AT_END = new RegExp(
  `(?:${BRACKETED}|(?<=^|[\\s?.])\\[(\\d{1,2})\\]|(?<=^|[?.] |\\t|  |[-–] )${COUNT} ?(?:marks?|pts?|poeng)|(?<=^|\\s)_{2,9} ?\\/ ?${COUNT}|(?<=^|[?.:] |\\t|  |_ )\\/ ?${COUNT} ?(?:${POINTS}|p))\\.?$`,
  "iu",
);
const AT_START = new RegExp(`^${BRACKETED}[.:]?`, "iu");
/** More than this is a game's score. */
const MOST_LIKELY = LIMITS.parts;

export function marksIn(text: string): number | undefined {
  const marks = Math.round(Number(text.replace(",", ".")));
  return marks >= 1 && marks <= MOST_LIKELY ? marks : undefined;
}

/** Parts "Why is it hot? (2 marks)" into the marks and the rest. */
export function withoutMarks(line: Line): { marks?: number; rest: Line } {
  const { text } = line;
  const skipped = Math.max(0, text.length - 40);
  const [end, start] = [AT_END.exec(text.slice(skipped)), AT_START.exec(text)];
  const found = end ?? start;
  const marks = marksIn(found?.slice(1).find(Boolean) ?? "");
  if (!found || !marks) return { rest: line };
  const rest = end ? sliceOf(line, 0, skipped + end.index) : sliceOf(line, found[0].length);
  return { marks, rest };
}
