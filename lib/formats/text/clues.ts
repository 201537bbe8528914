import { LIMITS } from "@/lib/quiz/limits";
import { asks, bareLabel, fieldOf, holdsQuestionMark, questionLabel } from "./labels";
import { isSectionHeading, numeralLabel } from "./labels";
import type { LabelledField, QuestionLabel } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { firstIndexIn, isBoxed } from "./options";

/** What a line looks like by itself. A layout decides what it is. */
export interface Clues {
  label?: QuestionLabel;
  bareLabel?: QuestionLabel;
  /** The place of the lettered option with which it begins, or -1. */
  option: number;
  isBoxed?: boolean;
  field?: LabelledField;
  holdsQuestion?: boolean;
  isSection?: boolean;
}

const NONE: Clues = { option: -1 };

/** Every layout asks about every line, so the answers are kept. */
const known = new WeakMap<Line, Clues>();

export function cluesOf(line: Line | undefined): Clues {
  if (!line || line.isCode || line.told === "heading" || line.told === "unused") return NONE;
  let clues = known.get(line);
  if (!clues) {
    const { text } = line;
    const numeral = line.hasNumeral ? numeralLabel(text) : undefined;
    const label = numeral ?? questionLabel(text);
    clues = {
      label,
      bareLabel: label ? undefined : bareLabel(text),
      option: numeral || isBoxed(text) ? -1 : firstIndexIn(text),
      isBoxed: isBoxed(text),
      field: label ? undefined : fieldOf(text),
      holdsQuestion: holdsQuestionMark(text),
      isSection: isSectionHeading(text),
    };
    known.set(line, clues);
  }
  return clues;
}

/** Among bullets that have no letters, the "A." of "- A. Lincoln" is an initial. */
export function findInitials(lines: Line[]): void {
  const isBare = (line?: Line): boolean =>
    isBulleted(line) && !isLabelled(line) && !cluesOf(line).holdsQuestion;
  lines.forEach((line, at) => {
    if (
      !/^[-+•*] A\. /.test(line.text) ||
      !beginsOptions(line) ||
      cluesOf(lines[at + 1]).option === 1
    )
      return;
    if (isBare(lines[at - 1]) || isBare(lines[at + 1])) cluesOf(line).option = -1;
  });
}

/** The line less a label such as "Answer:". */
export function valueOf(line: Line): Line {
  const field = line.isCode ? undefined : fieldOf(line.text);
  return field ? sliceOf(line, field.from, field.to) : line;
}

export function isBulleted(line: Line | undefined): boolean {
  return /^[-+•*] /.test(line?.text ?? "");
}

/** Whether a line begins a list of options, so that the line above it must be a question. */
export function beginsOptions(line: Line | undefined): boolean {
  return cluesOf(line).option === 0;
}

/** Whether it has a label of its own, of any kind. */
export function isLabelled(line: Line | undefined): boolean {
  const { label, option, isBoxed, field } = cluesOf(line);
  return !!(label ?? field ?? isBoxed) || option >= 0;
}

/** Whether a whole line has a number and goes on like a question. "17. mai" does not. */
export function isNumberedSentence(line: Line): boolean {
  const { label } = cluesOf(line);
  if (line.from || !label?.number || label.number > LIMITS.questions) return false;
  return /^\s*\p{Lu}\S*(?: \S+){2}/u.test(line.text.slice(label.length));
}

/** Whether a line could be a heading or a closing remark: a few words that begin a phrase. */
export function mayBeHeading(line: Line): boolean {
  const { text, isCode, isHeading } = line;
  if (isCode || isLabelled(line)) return false;
  return !!isHeading || (text.length < 80 && !/^\p{Ll}/u.test(text) && !asks(text));
}

/** No line is wrapped before it is this long. */
const WRAPPED_AT = 40;

/** Whether a line only carries on the sentence of the line above. */
export function wrapsOnto(above: string, line: Line): boolean {
  if (line.afterGap || line.isCode || above.length < WRAPPED_AT) return false;
  const tail = above.slice(-12);
  if (/(?:,| (?:the|an?|of|and|or|to|in|by|with|for|from|og|av|til))$/.test(tail)) return true;
  return /[\p{L}\d]$/u.test(tail) && /^\p{Ll}/u.test(line.text);
}
