import { shareOf } from "@/lib/formats/counting";
import { beginsOptions, cluesOf } from "./clues";
import { holdsRoomToWrite, isKeyHeading, isTask, numeralLabel } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { withoutMarks } from "./marks";
import { optionOf } from "./options";
import { EXERCISE, QUESTION } from "./words";

const TITLE = new RegExp(
  `^(?:(${EXERCISE})|${QUESTION})[ .]{0,2}(\\d{1,2})(?:[.:)]| [-–—])?(?:\\s+|$)`,
  "iu",
);
/** "(2 x 1 = 2)", the marks of a whole exercise. */
const SUM_OF_MARKS = /[([][\d x×*=½]{3,20}(?:marks)?[)\]]$/;
/** How many lines, such as an example, may stand between a heading and its first question. */
const MOST_BETWEEN = 2;
const MOST_LINES = 300;

/** "Exercise 2", "Ex. 2:" or "Q.2", at the start of a line. */
export function exerciseTitleIn(text = ""): { name: string; length: number } | undefined {
  const [title, , number] = TITLE.exec(text) ?? [];
  return title ? { name: `exercise ${number}`, length: title.length } : undefined;
}

/** Makes a heading of each "Exercise 2" under which the numbers start again, in the key too. */
export function withExercisesHeaded(lines: Line[]): Line[] {
  const starts = lines.flatMap((line, at) => (!line.isCode && TITLE.test(line.text) ? at : []));
  const marked = [...lines];
  const headed = new Set<string | undefined>();
  const keyAt = lines.findIndex(({ text }, at) => at > (starts[0] ?? Infinity) && isKeyTitle(text));
  starts.forEach((start, place) => {
    const line = lines[start];
    const title = exerciseTitleIn(line?.text);
    if (!line || !title || line.told) return;
    const isInKey = keyAt >= 0 && start > keyAt && headed.has(title.name);
    const end = Math.min(starts[place + 1] ?? lines.length, start + MOST_LINES);
    const parts = partsIn(lines, start + 1, start < keyAt ? Math.min(end, keyAt) : end);
    const rest = sliceOf(line, title.length);
    if (isInKey && /^1\D/.test(rest.text)) {
      marked[start] = { ...line, answersExercise: true };
    } else if (isInKey ? !rest.text || parts.length > 0 : headsParts(line, parts, lines)) {
      headed.add(title.name);
      const instruction = withoutMarks(rest).rest.text.replace(SUM_OF_MARKS, "").trim();
      marked[start] = { ...line, told: "heading", instruction };
      for (const at of parts) {
        const part = lines[at];
        if (part && numeralLabel(part.text)) marked[at] = { ...part, hasNumeral: true };
      }
    }
  });
  return marked;
}

function isKeyTitle(text: string): boolean {
  return isKeyHeading(text) && !/[:：.] *\S/.test(text) && !isTask(text);
}

/** Where the lines stand that count from 1 or (i). */
function partsIn(lines: Line[], from: number, to: number): number[] {
  const parts: number[] = [];
  for (let at = from; at < to && (parts.length > 0 || at <= from + MOST_BETWEEN); at += 1) {
    const { label, field, option } = cluesOf(lines[at]);
    if (parts.length === 0 && (option === 0 || field?.name === "answer")) break;
    const counted = label ?? numeralLabel(lines[at]?.text ?? "");
    if (counted?.number === parts.length + 1) parts.push(at);
  }
  return parts;
}

/** Numbered lines may also be the options of one question, or statements that it is about. */
function headsParts(title: Line, parts: number[], lines: Line[]): boolean {
  const isAnswered = (at: number): boolean =>
    beginsOptions(lines[at + 1]) || cluesOf(lines[at + 1]).field?.name === "answer";
  const asksSomething = (at: number): boolean => {
    const line = lines[at];
    return !!line && (!!cluesOf(line).holdsQuestion || holdsRoomToWrite(line.text));
  };
  const last = parts.at(-1);
  if (last === undefined || parts.length < 2) return false;
  if (shareOf(parts, isAnswered) > 0.5) return true;
  const isTicked = (at: number): boolean => !!lines[at] && optionOf(lines[at], 0).isTicked;
  const hasOneAnswer = isAnswered(last) || beginsOptions(lines[last + 2]) || parts.some(isTicked);
  if (hasOneAnswer || cluesOf(title).holdsQuestion) return false;
  return shareOf(parts, asksSomething) > 0.5 || !!TITLE.exec(title.text)?.[1];
}
