import { afterArrow, afterColon, afterDash, afterEquals, afterSentence } from "./beside";
import { afterStar, afterTab, inBrackets, markedEnd, UNSURE } from "./beside";
import type { Divider } from "./beside";
import { cluesOf, wrapsOnto } from "./clues";
import { holdsRoomToWrite, isTask } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { isSentence } from "./parting";
import type { HeadLines, Parting } from "./parting";
import { bareOptions, keyAmong, mayBeOptions } from "./unlettered";

/** A way of giving answers without a label or a tick. Only a document's pattern can confirm it. */
export interface Habit {
  name: string;
  /** From 0 to 1: how seldom a question without an answer looks like this. */
  trust: number;
  /** `mark` is the formatting that singles out an option in this document, or 0. */
  part(head: HeadLines, mark: number): Parting | undefined;
}

/** Longer than any question and its answer. */
const LONGEST_LINE = 3000;

/** Sentences directly under an answer explain it. */
function remarksIn(lines: Line[]): Pick<Parting, "notes" | "rest"> {
  const end = lines.findIndex((line) => line.afterGap || !isSentence(line));
  const notes = end < 0 ? lines : lines.slice(0, end);
  return { notes, rest: lines.slice(notes.length) };
}

/** "Well done!" closes a sheet, and is seldom an answer. */
function isCheer({ text }: Line): boolean {
  return text.endsWith("!") && text.includes(" ");
}

function withWrapped(key: Line, below: Line[]): Line[] {
  const end = below.findIndex((line, at) => !wrapsOnto((below[at - 1] ?? key).text, line));
  return [key, ...(end < 0 ? below : below.slice(0, end))];
}

function mayHoldAnswer(line: Line | undefined): line is Line {
  return !!line && !line.isCode && !line.isAllQuestion && line.text.length <= LONGEST_LINE;
}

/** One stretch in bold or in colour within a statement is its gap, unless it is only stressed. */
function markedWithin({ text, under, beyond }: HeadLines): Parting | undefined {
  const last = text.at(-1);
  if (!mayHoldAnswer(last) || !last.marks || !isSentence(last)) return undefined;
  if (cluesOf(last).holdsQuestion || isTask(last.text) || under.length > 0) return undefined;
  const standsOut = last.marks
    .split("")
    .map((mark) => mark.charCodeAt(0) & ~last.marks.charCodeAt(0));
  const [from, to] = [standsOut.findIndex(Boolean), standsOut.findLastIndex(Boolean) + 1];
  const [before, key, after] = [sliceOf(last, 0, from), sliceOf(last, from, to), sliceOf(last, to)];
  const isOneStretch = standsOut
    .slice(from, to)
    .every((mark, at) => mark || last.text[from + at] === " ");
  const isWords = last.text[from - 1] === " " && /^[\s,][^]*[\p{L}\d]/u.test(last.text.slice(to));
  if (from < 0 || !isOneStretch || !isWords) return undefined;
  return { text: text.with(-1, before), afterKey: after, key: [key], rest: beyond, fit: UNSURE };
}

export function besideBy(divider: Divider): Habit["part"] {
  return ({ text, under, beyond }) => {
    const last = text.at(-1);
    const found = mayHoldAnswer(last) && divider(last);
    if (!found) return undefined;
    const key = [found.key, ...withWrapped(last, under).slice(1)];
    const after = remarksIn([...under.slice(key.length - 1), ...beyond]);
    return {
      text: text.with(-1, found.text),
      key,
      keywords: found.keywords,
      ...after,
      fit: found.fit,
    };
  };
}

function below(isAfterGap: boolean): Habit["part"] {
  return (head) => {
    const [first, ...others] = head.under;
    if (!first || !!first.afterGap !== isAfterGap) return undefined;
    const isToFillIn = /___/.test(first.text) || holdsRoomToWrite(first.text);
    if (isToFillIn || cluesOf(first).holdsQuestion) return undefined;
    const bullet = /^(?:[-–•◦▪●○*>] |[•◦▪●○])/.exec(first.text)?.[0] ?? "";
    const key = withWrapped(sliceOf(first, bullet.length), others);
    const more = others.slice(key.length - 1);
    const after = remarksIn([...more, ...head.beyond]);
    const explained = isSentence(first) && more.length > 1 ? [] : (after.notes ?? []);
    const strays = more.slice(explained.length).filter((line) => !isCheer(line)).length;
    if (strays > 1) return undefined;
    const hasOwnAnswer = [afterSentence, afterArrow, inBrackets].some(
      (divider) => (besideBy(divider)(head, 0)?.fit ?? 0) > UNSURE,
    );
    const fit = hasOwnAnswer ? 0.5 : strays > 0 || isCheer(first) ? UNSURE : 1;
    return { text: head.text, key, ...after, fit };
  };
}

function keyLine({ text, under, beyond }: HeadLines): Parting | undefined {
  const at = keyAmong(under);
  if (at < 0) return undefined;
  const after = remarksIn([...under.slice(at + 1), ...beyond]);
  // With a task among them, the lines may be several questions of which two have the same answer.
  const isMixed = !isTask(under[at]?.text ?? "") && under.some((line) => isTask(line.text));
  return {
    text,
    options: bareOptions(under.slice(0, at)),
    key: under.slice(at, at + 1),
    ...after,
    fit: isMixed && (under[at]?.text.length ?? 0) > 1 ? UNSURE : 1,
  };
}

function markedOption({ text, under, beyond }: HeadLines, mark: number): Parting | undefined {
  const options = bareOptions(under);
  const isSingled = options.filter(({ marks }) => marks & mark).length === 1;
  const isExplained = under.length === 2 && under.slice(1).every(isSentence);
  return mayBeOptions(under) && isSingled && !isExplained
    ? { text, options, rest: beyond, fit: 1 }
    : undefined;
}

function unmarkedOptions({ text, under, beyond }: HeadLines): Parting | undefined {
  return mayBeOptions(under)
    ? { text, options: bareOptions(under), rest: beyond, fit: 1 }
    : undefined;
}

export const HABITS: Habit[] = [
  { name: "keyLine", trust: 1, part: keyLine },
  { name: "markedOption", trust: 1, part: markedOption },
  { name: "afterSentence", trust: 0.9, part: besideBy(afterSentence) },
  { name: "afterArrow", trust: 0.95, part: besideBy(afterArrow) },
  { name: "afterTab", trust: 0.92, part: besideBy(afterTab) },
  { name: "afterStar", trust: 0.92, part: besideBy(afterStar) },
  { name: "afterEquals", trust: 0.88, part: besideBy(afterEquals) },
  { name: "markedEnd", trust: 0.86, part: besideBy(markedEnd) },
  { name: "below", trust: 0.9, part: below(false) },
  { name: "belowGap", trust: 0.85, part: below(true) },
  { name: "afterDash", trust: 0.8, part: besideBy(afterDash) },
  { name: "inBrackets", trust: 0.75, part: besideBy(inBrackets) },
  { name: "afterColon", trust: 0.7, part: besideBy(afterColon) },
  { name: "markedWithin", trust: 0.5, part: markedWithin },
  { name: "unmarkedOptions", trust: 0.35, part: unmarkedOptions },
];
