import { shareOf } from "@/lib/formats/counting";
import { beginsOptions, cluesOf } from "./clues";
import { holdsRoomToWrite, isBlank, isKeyHeading, isTask, numeralLabel } from "./labels";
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
/** "1 went 2 bought" or "(i) went (ii) bought". */
const ROW = /^\(?(?:\d{1,2}|i)[.)]? .+ \(?(?:\d{1,2}|ii)[.)]? ./;
/** How many lines, such as an example, may stand between a heading and its first question. */
const MOST_BETWEEN = 2;
const MOST_LINES = 300;

/** "Exercise 2", "Ex. 2:" or "Q.2", at the start of a line. */
export function exerciseTitleIn(text = ""): { name: string; length: number } | undefined {
  const [title, , number] = TITLE.exec(text) ?? [];
  return title ? { name: `exercise ${number}`, length: title.length } : undefined;
}

/** A line with such a title, and what stands under it up to the next. */
interface Titled {
  at: number;
  line: Line;
  name: string;
  /** The line less its title. */
  rest: Line;
  end: number;
  /** Where its numbered lines stand. */
  parts: number[];
  isInKey: boolean;
}

/** Makes a heading of each "Exercise 2" that has numbered questions under it, in the key too. */
export function withExercisesHeaded(lines: Line[]): Line[] {
  const all = titledIn(lines);
  const keys = new Map(all.filter(({ isInKey }) => isInKey).map((each) => [each.name, each]));
  const headed = all.filter(
    (each) => !each.isInKey && headsParts(each, keys.get(each.name), lines),
  );
  const marked = [...lines];
  const mark = (at: number, traits: Partial<Line>): void => {
    const line = lines[at];
    if (line) marked[at] = { ...line, ...traits };
  };
  const head = ({ at, rest, parts }: Titled): void => {
    const instruction = withoutMarks(rest).rest.text.replace(SUM_OF_MARKS, "").trim();
    mark(at, { told: "heading", instruction });
    for (const part of parts)
      if (numeralLabel(lines[part]?.text ?? "")) mark(part, { hasNumeral: true });
  };
  for (const exercise of headed) {
    head(exercise);
    const key = keys.get(exercise.name);
    if (!key) continue;
    if (ROW.test(key.rest.text)) mark(key.at, { answersExercise: true });
    else if (!key.rest.text || key.parts.length > 0) head(key);
    if (!key.rest.text && key.end === key.at + 2) mark(key.at + 1, { answersExercise: true });
  }
  return marked;
}

function titledIn(lines: Line[]): Titled[] {
  const starts = lines.flatMap((line, at) => {
    const title = line.isCode || line.told ? undefined : exerciseTitleIn(line.text);
    return title ? { at, line, name: title.name, rest: sliceOf(line, title.length) } : [];
  });
  const first = starts[0]?.at ?? Infinity;
  const keyAt = lines.findIndex(({ text }, at) => at > first && isKeyTitle(text));
  let due = 1;
  return starts.map((start, place) => {
    const { at } = start;
    const next = starts[place + 1]?.at ?? lines.length;
    const end = Math.min(next, at + MOST_LINES, at < keyAt ? keyAt : Infinity);
    const parts = partsIn(lines, at + 1, end, due);
    due = (cluesOf(lines[parts.at(-1) ?? -1]).label?.number ?? 0) + 1;
    return { ...start, end, parts, isInKey: keyAt >= 0 && at > keyAt };
  });
}

function isKeyTitle(text: string): boolean {
  return isKeyHeading(text) && !/[:：.] *\S/.test(text) && !isTask(text);
}

/** Where the lines stand that count from 1 or (i), or go on from `due`. */
function partsIn(lines: Line[], from: number, to: number, due: number): number[] {
  const parts: number[] = [];
  let last = 0;
  for (let at = from; at < to && (parts.length > 0 || at <= from + MOST_BETWEEN); at += 1) {
    const { label, field, option } = cluesOf(lines[at]);
    if (parts.length === 0 && (option === 0 || field?.name === "answer")) break;
    const counted = label ?? numeralLabel(lines[at]?.text ?? "");
    const number = counted?.number;
    if (number !== last + 1 && (last > 0 || number !== due)) continue;
    parts.push(at);
    last = number;
  }
  return parts;
}

/** Numbered lines may also be the options of one question, or statements that it is about. */
function headsParts(
  { line: title, parts }: Titled,
  key: Titled | undefined,
  lines: Line[],
): boolean {
  const isAnswered = (at: number): boolean =>
    beginsOptions(lines[at + 1]) || cluesOf(lines[at + 1]).field?.name === "answer";
  const asksSomething = (at: number): boolean => {
    const line = lines[at];
    const words = line?.text.replace(/^\S+/, "") ?? "";
    return !!cluesOf(line).holdsQuestion || (holdsRoomToWrite(words) && !isBlank(words));
  };
  const last = parts.at(-1);
  if (last === undefined || parts.length < 2) return false;
  if (shareOf(parts, isAnswered) > 0.5) return true;
  const isTicked = (at: number): boolean => !!lines[at] && optionOf(lines[at], 0).isTicked;
  const hasOneAnswer = isAnswered(last) || beginsOptions(lines[last + 2]) || parts.some(isTicked);
  if (hasOneAnswer || cluesOf(title).holdsQuestion) return false;
  if (shareOf(parts, asksSomething) > 0.5) return true;
  if (parts.every((at) => isBlank(lines[at]?.text.replace(/^\S+/, "") ?? ""))) return false;
  if (!key) return !!TITLE.exec(title.text)?.[1];
  // Its key has an answer for each, and does not name one option.
  return key.parts.length === parts.length || ROW.test(key.rest.text);
}
