import { LIMITS } from "@/lib/quiz/limits";
import { isAwaited, isUnderWay } from "./block";
import type { Block } from "./block";
import { beginsOptions, cluesOf, isBulleted, mayBeHeading, wrapsOnto } from "./clues";
import { asks, holdsRoomToWrite, isTask, numeralLabel, questionLabel } from "./labels";
import type { QuestionLabel } from "./labels";
import type { Cutting } from "./layout";
import type { Line } from "./line";
import { optionOf } from "./options";
import type { Option } from "./options";

/** Where the cutting of a document stands. */
export interface Spot {
  cutting: Cutting;
  lines: Line[];
  at: number;
  block?: Block;
  /** The label of the latest numbered question. */
  last?: QuestionLabel;
}

/** How far to look for the next numbered line. */
const HORIZON = 30;

export function usesNumbers({ opening }: Cutting): boolean {
  return opening === "number" || opening === "bareNumber";
}

function labelOn(line: Line | undefined, { opening }: Cutting): QuestionLabel | undefined {
  const { label, bareLabel } = cluesOf(line);
  return label ?? (opening === "bareNumber" ? bareLabel : undefined);
}

/** The line's label, if it begins a question. "17. mai" between questions 2 and 3 does not. */
export function openingLabel(spot: Spot): QuestionLabel | undefined {
  const { cutting, lines, at, block, last } = spot;
  const line = lines[at];
  const label = labelOn(line, cutting);
  if (!line || !label) return undefined;
  const { holdsQuestion } = cluesOf(line);
  const isBare = !cluesOf(line).label;
  if (line.told || (!isBare && (holdsQuestion || beginsOptions(lines[at + 1])))) return label;
  if (label.number === undefined || (!isBare && /\p{L}/u.test(label.style))) return label;
  if (!usesNumbers(cutting)) return undefined;
  const due = (last?.number ?? 0) + 1;
  if (isAside(spot, label)) return undefined;
  const next = nextLabel(spot, ({ style }) => style === label.style || style === last?.style);
  const isOpen = block?.lines.length === 1 && !isUnderWay(block);
  if (label.number === due) return isOpen && next?.number === due ? undefined : label;
  if (next?.number === label.number + 1 || (label.number === 1 && !isOpen)) return label;
  const isAnswer = isOpen && (next?.number === due || (!next && label.number > due + 1));
  return isBare || isAnswer ? undefined : label;
}

function nextLabel(
  { cutting, lines, at }: Spot,
  suits: (label: QuestionLabel) => boolean,
): QuestionLabel | undefined {
  for (let later = at + 1; later < at + HORIZON; later += 1) {
    const label = labelOn(lines[later], cutting);
    if (label && suits(label)) return label;
  }
  return undefined;
}

/** Whether a numbered line is a step in an explanation, after which the questions' numbers go on. */
function isAside(spot: Spot, { number = 0, style }: QuestionLabel): boolean {
  const { lines, at, block, last } = spot;
  if (!block?.label || !last?.number || !isUnderWay(block)) return false;
  const next = cluesOf(lines[at + 1]);
  if (next.isBoxed || next.field?.name === "answer") return false;
  const isAlike = style === last.style && !lines[at]?.isHeading === !block.lines[0]?.isHeading;
  const above = block.lines
    .slice(Math.max(1, block.lines.length - HORIZON))
    .findLast((line) => cluesOf(line).label);
  const isLaterStep = cluesOf(above).label?.number === number - 1;
  if (number !== 1 && !isLaterStep) return false;
  if (!isAlike && (isLaterStep || (block.notes.length > 0 && lines[at - 1]?.text.endsWith(":"))))
    return true;
  let step = number;
  const after = nextLabel(spot, (each) => each.number !== (step += 1) || each.style !== style);
  return (
    after?.style === last.style && after.number === last.number + 1 && (isLaterStep || step > 2)
  );
}

/** Whether a line without a label begins a question, or something that may be one. */
export function opensUnlabelled({ cutting, lines, at, block }: Spot): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || !block || line.told === "question") return true;
  if (cutting.record) return at % cutting.record.size === 0;
  if (isAwaited(block, line, next)) return false;
  const isAsked = !!cluesOf(line).holdsQuestion;
  const above = block.head.at(-1)?.text ?? "";
  if (block.options.length > 0 || block.key) {
    if (beginsOptions(next) || cluesOf(next).isBoxed) return true;
    if (block.key?.length && cluesOf(next).field?.name === "answer") return true;
    if (block.label) return isAsked && !!line.afterGap && block.notes.length === 0;
    return isAsked || !!line.afterGap || cutting.opening === "line";
  }
  if (block.label && (usesNumbers(cutting) || beginsOptions(next))) return false;
  const hasAsked = block.head.slice(-LIMITS.parts).some((each) => cluesOf(each).holdsQuestion);
  if (wrapsOnto(above, line) && !hasAsked) return false;
  if (cutting.opening === "line") return true;
  if (cutting.opening === "afterList") {
    if (isBulleted(line)) return false;
    if (isBulleted(block.head.at(-1)) || (isBulleted(next) && !/[.,:;]$/.test(above))) return true;
  }
  if (cutting.opening === "paragraph") return !!line.afterGap;
  if (hasAsked && isTask(line.text) && block.head.length > 1) return true;
  if (beginsOptions(next) && (hasAsked || line.afterGap))
    return isAsked || !asks(above) || !isTask(line.text);
  if (line.afterGap) return !asks(above) || isAsked;
  if (!isAsked) return isTask(line.text) && !asks(above);
  return hasAsked || !(/[.,:]$/.test(above) || /^\p{Ll}/u.test(line.text));
}

/** The lines from here that are numbered 1, 2, 3 or i, ii, iii within a question, if there are any. */
export function innerList({ cutting, lines, at, block }: Spot): Option[] {
  if (!block || block.key?.length || block.options.length > 0 || lines[at]?.told === "question")
    return [];
  if (lines[at]?.hasNumeral) return [];
  const roman = runFrom(lines, at, numeralLabel);
  if (roman.length > 1) return roman;
  const style = numberLabel(lines[at]?.text ?? "")?.style;
  if (style === undefined || /\p{L}/u.test(style)) return [];
  const run = runFrom(lines, at, (text) => {
    const label = numberLabel(text);
    return label?.style === style ? label : undefined;
  });
  const isAsked = !!block.label || asks(block.head.at(-1)?.text ?? "");
  // A list that stands off from a remark is the sheet's own questions.
  if (!isAsked && lines[at]?.afterGap) return [];
  const standsApart = block.label ? block.label.style !== style : !usesNumbers(cutting);
  const areStatements = !!block.label && beginsOptions(lines[at + run.length]);
  const isInner = standsApart || areStatements || (isAsked && cutting.numbersOptions);
  return run.length > 1 && isInner && (areStatements || !headsQuestions(block, run)) ? run : [];
}

/** Whether a numbered list stands under a heading or a field to fill in, and not under a question. */
function headsQuestions({ head, label }: Block, run: Option[]): boolean {
  const above = head.at(-1);
  if (!above || cluesOf(above).holdsQuestion || run.some(({ isTicked }) => isTicked)) return false;
  if (!label) return run.every(({ text }) => holdsRoomToWrite(text));
  return head.length > 1 && !!above.afterGap && mayBeHeading(above) && !/[.:]$/.test(above.text);
}

function numberLabel(text: string): QuestionLabel | undefined {
  const star = text.startsWith("*") ? 1 : 0;
  const label = /^\*?\(?\d/.test(text) ? questionLabel(text.slice(star)) : undefined;
  return label && { ...label, length: label.length + star };
}

function runFrom(
  lines: Line[],
  at: number,
  labelOf: (text: string) => QuestionLabel | undefined,
): Option[] {
  const run: Option[] = [];
  for (
    let line = lines[at];
    line && run.length <= LIMITS.wrongAnswers;
    line = lines[at + run.length]
  ) {
    const label = line.isCode ? undefined : labelOf(line.text);
    if (label?.number !== run.length + 1 || cluesOf(line).holdsQuestion) break;
    if (line.afterGap && run.length > 0) break;
    run.push(optionOf(line, run.length, label.length));
  }
  return run;
}
