import { cluesOf, isLabelled } from "./clues";
import { isFormField, isKeyHeading } from "./labels";
import type { Line } from "./line";
import { FAREWELL, INSTRUCTIONS, LAST_TASK } from "./words";

const INSTRUCTIONS_TITLE = new RegExp(`^${INSTRUCTIONS}(?: \\p{L}+){0,3}:?$`, "iu");
const CLOSING = new RegExp(`^(?:${FAREWELL}(?:[!.,]|$)|${LAST_TASK}(?:[?:,] | \\p{L}+))`, "iu");
/** How far apart two numbered lines may stand. */
const HORIZON = 30;
const MOST_CLOSING_LINES = 3;

/** Sets aside what a numbered sheet says to the pupil before its first question and after its last. */
export function withRemarksAside(lines: Line[]): Line[] {
  const remarks = new Set(
    lines.flatMap((_, at) => [...instructionsUnder(lines, at), ...closingAt(lines, at)]),
  );
  return lines.map((line) => (remarks.has(line) ? { ...line, told: "unused" } : line));
}

/** A numbered list under "Instructions", after which the numbers start again. */
function instructionsUnder(lines: Line[], at: number): Line[] {
  if (!INSTRUCTIONS_TITLE.test(lines[at]?.text ?? "")) return [];
  const below = lines.slice(at + 1, at + HORIZON);
  const end = below.findIndex((line, place) => cluesOf(line).label?.number !== place + 1);
  const list = below.slice(0, Math.max(0, end));
  const after = below.slice(list.length);
  const next = after.findIndex(isLabelled);
  const startsAgain = cluesOf(after[next]).label?.number === 1;
  const isKeyed = after.slice(0, next).some(({ text }) => isKeyHeading(text));
  return startsAgain && !isKeyed && !list.some((line) => cluesOf(line).holdsQuestion) ? list : [];
}

/** "Well done!" or "Homework: …", with no question between it and the end or the key. */
function closingAt(lines: Line[], at: number): Line[] {
  const line = lines[at];
  if (!line || line.isCode || !CLOSING.test(line.text)) return [];
  const below = lines.slice(at + 1, at + 1 + MOST_CLOSING_LINES);
  const other = below.find(({ text }) => !CLOSING.test(text) && !isFormField(text));
  if (other && !isKeyHeading(other.text.split(":", 1)[0] ?? "")) return [];
  const above = lines.slice(Math.max(0, at - 2 * HORIZON), at);
  const starts = above.flatMap((each, place) => (cluesOf(each).label ? [place] : []));
  const [last, before] = starts.toReversed();
  if (last === undefined || before === undefined) return [];
  // Where the question before has a line in the same place, this is the answer or an option.
  const place = before + above.length - last;
  const twin = place < last ? above[place] : undefined;
  const isDue = !!twin && !isLabelled(twin) && !twin.afterGap === !line.afterGap;
  return isDue || cluesOf(above.at(-1)).field?.value === "" ? [] : [line];
}
