import { cluesOf, isLabelled, isNumberedSentence, mayBeHeading, wrapsOnto } from "./clues";
import type { Cut } from "./cut";
import { isTask } from "./labels";
import type { Line } from "./line";
import type { Taken } from "./pattern";

/** What a line earns, where a line of a question with a stated answer earns 1. */
const CREDIT = {
  numberInStep: 0.4,
  moreText: 0.5,
  note: 0.5,
  heading: 0.1,
  /** A line that looks like a question, an option or an answer, and was not read as one. */
  misplaced: -0.5,
  /** A key that names no option. */
  brokenKey: -0.5,
};

function mayBeQuestion(line: Line): boolean {
  const { holdsQuestion, label } = cluesOf(line);
  return !!holdsQuestion || !!label;
}

function unusedCredit(line: Line): number {
  if (cluesOf(line).holdsQuestion || (isLabelled(line) && cluesOf(line).field?.name !== "detail"))
    return CREDIT.misplaced;
  return mayBeHeading(line) ? CREDIT.heading : 0;
}

/** A question may run over several lines, but a title or another question is no part of it. */
function moreTextCredit(line: Line, above: Line): number {
  if (cluesOf(above).holdsQuestion && cluesOf(line).holdsQuestion) return CREDIT.misplaced;
  const leadsOn = /[.,:?]$/.test(above.text) && !(isTask(above.text) && above.number === 1);
  return line.isCode || above.isCode || leadsOn || wrapsOnto(above.text, line)
    ? CREDIT.moreText
    : -CREDIT.heading * 2;
}

const sumOf = <Each>(all: Each[], worth: (each: Each, at: number) => number): number =>
  all.reduce((sum, each, at) => sum + worth(each, at), 0);

function creditFor({ block, parting, quality }: Taken): number {
  if (!parting) return sumOf(block.lines, unusedCredit);
  const { text, key = [], options = [], notes = [], rest = [] } = parting;
  const answerLines = [...key, ...options.flatMap(({ lines }) => lines)].map(
    ({ number }) => number,
  );
  const used = new Set([text.at(-1)?.number, ...answerLines]);
  const swallowed = options.filter(({ label, lines }) => !label && lines.some(isNumberedSentence));
  const own = (block.label ?? cluesOf(text[0]).label)?.number;
  const due = own && own + 1;
  const isNext = (line: Line): boolean =>
    isNumberedSentence(line) && cluesOf(line).label?.number === due;
  // A lettered part is explained by its letter, as well as an option would be.
  const worth = block.stem ? 1 : quality;
  return (
    worth * (used.size - swallowed.length) +
    CREDIT.misplaced * swallowed.length +
    (CREDIT.misplaced - CREDIT.note) * notes.filter(isNext).length +
    (block.isInStep ? CREDIT.numberInStep : 0) +
    sumOf(text.slice(1), (line, at) => moreTextCredit(line, text[at] ?? line)) +
    CREDIT.note * (notes.length + block.notes.length + block.details.length) +
    sumOf(rest, unusedCredit) +
    CREDIT.misplaced * (options.length > 0 ? [] : key).filter(mayBeQuestion).length +
    (!block.label && cluesOf(text[0]).label ? CREDIT.misplaced : 0)
  );
}

/** How well a reading explains the whole document. Only scores of the same document compare. */
export function scoreOf(cut: Cut, taken: Taken[], brokenKeys: number): number {
  // An entry of a key earns what a numbered line would, so that reading it as a question gains nothing.
  const listed = cut.blocks.filter((block) => block.listed && !block.listed.isMiscounted).length;
  return (
    sumOf(taken, creditFor) +
    CREDIT.numberInStep * listed +
    CREDIT.heading * (cut.headings.length + cut.keyHeadings.length) +
    CREDIT.misplaced * cut.strayEntries.length +
    CREDIT.brokenKey * brokenKeys
  );
}
