import { continuesKey } from "./block";
import type { Block, ListedAnswer } from "./block";
import { cluesOf, isBulleted, valueOf } from "./clues";
import type { KeyEntry } from "./key-entries";
import { isBlank } from "./labels";
import { sliceOf, textOf } from "./line";
import type { Line } from "./line";
import { marksIn, withoutMarks } from "./marks";
import { optionsOn } from "./options";
import { beginsClause } from "./scheme-clauses";
import { withoutCodes } from "./scheme-codes";
import { countPointMarks, offersPoints } from "./scheme-parts";

const BRACKETED = /(?<=\S) +\((\d{1,2})\)$/;
const LAST_CELL = /(?<=\S)(?: *\t\s*| \| +)(\d{1,2})$/;
/** A line of fewer words, without a full stop, is more likely an answer than an explanation. */
const FEW_WORDS = 6;

export function endsInNumber({ answer }: KeyEntry): boolean {
  return BRACKETED.test(answer.text.slice(-20));
}

/** A bare "(2)" may belong to the answer, unless the question or the other entries show it to be marks. */
function withoutKeyMarks(
  line: Line,
  block: Block,
  isUsual: boolean,
): ReturnType<typeof withoutMarks> {
  const worded = withoutMarks(line);
  const end = line.text.slice(-20);
  const cell = LAST_CELL.exec(end);
  const [found, digits = ""] = cell ?? BRACKETED.exec(end) ?? [];
  const marks = marksIn(digits);
  if (worded.marks || !found || !marks || block.options.some(({ text }) => text === digits))
    return worded;
  const isMarks = !!cell || isUsual || marks === (block.marks ?? 1);
  return isMarks ? { marks, rest: sliceOf(line, 0, -found.length) } : worded;
}

/** What an entry of a key says about its question. */
export function answerIn(
  { answer, more, isCoded }: KeyEntry,
  block: Block,
  bracketsAreMarks = false,
): Omit<ListedAnswer, "isMiscounted"> {
  const own = withoutQuestion(answer, block);
  const marksPoints = countPointMarks(textOf([own, ...more])) > 1 && block.options.length === 0;
  const counted = withoutKeyMarks(own, block, bracketsAreMarks);
  const coded = isCoded ? withoutCodes(counted.rest) : undefined;
  const unmarked = coded ? { ...coded, marks: counted.marks ?? coded.marks } : counted;
  const { marks, rest } =
    marksPoints && unmarked.marks === 1 ? { marks: undefined, rest: own } : unmarked;
  const labelled = more.find((line) => cluesOf(line).field?.name === "answer");
  const shown =
    block.options.length > 1 ? more.flatMap((line, at) => optionsOn(line, more[at + 1])) : [];
  // A key may be the whole paper again, with the right options marked.
  const right =
    shown.length === 1 ? shown : shown.filter((option) => option.isTicked || option.marks);
  const marked = right.length === 1 ? right[0]?.lines[0] : undefined;
  const below = isBlank(rest.text) && shown.length === 0 ? more[0] : undefined;
  const first = valueOf(labelled ?? (isBlank(rest.text) ? (marked ?? below ?? rest) : rest));
  const key = isBlank(first.text) ? [] : [first];
  const isTyped = block.options.length === 0 && !labelled;
  for (const line of isTyped ? more.filter((each) => each !== below) : []) {
    if (!continuesScheme(key, line, marksPoints)) break;
    key.push(line);
  }
  const isNote = (line: Line): boolean =>
    !key.includes(line) &&
    line !== labelled &&
    line !== below &&
    !(shown.length > 0 && cluesOf(line).option >= 0);
  const notes = more.filter(isNote);
  const isUnclear = isTyped && notes.some((line) => mayBeAnswer(line, answer));
  return { key, notes: notes.map(valueOf), marks, isUnclear, isCoded, written: [answer, ...more] };
}

function continuesScheme(key: Line[], line: Line, marksPoints: boolean): boolean {
  const [{ field }, opening] = [cluesOf(line), key[0]?.text ?? ""];
  if (line.told === "note" || line.isCode) return false;
  if (beginsClause(line.text) && !/^not .*\.$/i.test(line.text)) return true;
  if (field || line.number === key[0]?.number) return false;
  const isOffered = offersPoints(opening) && (opening.endsWith(":") || isBulleted(line));
  return isOffered || (marksPoints && countPointMarks(line.text) > 0) || continuesKey(key, line);
}

function mayBeAnswer(line: Line, answer: Line): boolean {
  const { field, option } = cluesOf(line);
  if (line.told || field || line.isCode || line.number === answer.number) return false;
  const isShort = line.text.split(" ", FEW_WORDS).length < FEW_WORDS && !/[.!]$/.test(line.text);
  return isShort || option >= 0 || isBulleted(line) || beginsClause(line.text);
}

/** A key may repeat its question. */
function withoutQuestion(answer: Line, { head }: Block): Line {
  const asked = head[0]?.text.replace(/[\s_.…]+$/, "") ?? "";
  if (asked.length <= 5 || !answer.text.startsWith(asked)) return answer;
  const rest = sliceOf(answer, asked.length);
  return sliceOf(rest, /^[.\s]*(?:[-–—:=→]>?\s)?/.exec(rest.text)?.[0].length ?? 0);
}
