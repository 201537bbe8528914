import type { RawPicture } from "@/lib/formats/reading";
import { LIMITS } from "@/lib/quiz/limits";
import { beginsOptions, cluesOf, isBulleted, wrapsOnto } from "./clues";
import { asks, inlineAnswerIn, isBlank, isTask } from "./labels";
import type { QuestionLabel } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { marksIn, withoutMarks } from "./marks";
import { boxesOn, inStep, optionOf, optionsListed, optionsOn, startOfOptions } from "./options";
import type { Option } from "./options";

/** The lines of one question, or of what may be one, sorted by their labels alone. */
export interface Block {
  /** Every line that it was given, whole. */
  lines: Line[];
  label?: QuestionLabel;
  /** The heading that it stands under. */
  heading?: Line;
  /** Its number follows the one before. */
  isInStep?: boolean;
  /** The opening that it shares with the other lettered parts of its question. */
  stem?: Line[];
  /** The question, and whatever follows it before any label. */
  head: Line[];
  options: Option[];
  /** What follows "Answer:". Empty while that label waits for its words. */
  key?: Line[];
  /** Its entry in a list of answers. */
  listed?: ListedAnswer;
  /** The lines without a label that follow the options or the answer. */
  tail: Line[];
  notes: Line[];
  keywords: Line[];
  /** Lines that the author has called wrong choices. */
  wrong: Line[];
  /** Lines that were meant for another program. */
  details: Line[];
  marks?: number;
  picture?: RawPicture;
  lostPicture?: boolean;
  hasMorePictures?: boolean;
}

export interface ListedAnswer {
  key: Line[];
  notes: Line[];
  /** Its list does not have one entry for each question. */
  isMiscounted: boolean;
  /** One of its notes may be more of the answer. */
  isUnclear?: boolean;
  /** The entry's lines, whole. */
  written: Line[];
  /** Its key ends its answers with codes such as "M1 A1". */
  isCoded?: boolean;
  marks?: number;
}

/** "Blank 1:", which some programs write between "Answer:" and the answer. */
const GAP_LABEL = /^(?:第\d{1,2}空|(?:blank|gap|luke) ?\d{1,2}) ?[:：]/i;

export function beginBlock(line: Line, label: QuestionLabel | undefined, next?: Line): Block {
  const lists = {
    head: [],
    options: [],
    tail: [],
    notes: [],
    keywords: [],
    wrong: [],
    details: [],
  };
  const block: Block = { lines: [line], label, ...lists };
  if (label?.keyAt !== undefined) block.key = [sliceOf(line, label.keyAt, label.keyAt + 1)];
  addToHead(block, label ? sliceOf(line, label.length) : line, next);
  return block;
}

/** Whether it has got past its question. */
export function isUnderWay({ options, key, notes }: Block): boolean {
  return options.length > 0 || key !== undefined || notes.length > 0;
}

function addToHead(block: Block, whole: Line, next?: Line): void {
  if (whole.isCode) return void block.head.push(whole);
  const line = takeMarks(block, takeInlineAnswer(block, takeMarks(block, whole), next));
  const start = startOfOptions(line, next);
  if (start !== undefined) block.options = optionsOn(sliceOf(line, start), next);
  const words = start === undefined ? line : sliceOf(line, 0, start);
  if (!isBlank(words.text)) block.head.push(words);
}

function takeMarks(block: Block, line: Line): Line {
  const { marks, rest } = withoutMarks(line);
  block.marks ??= marks;
  return rest;
}

function takeInlineAnswer(block: Block, line: Line, next?: Line): Line {
  const inline = inlineAnswerIn(line.text);
  if (!inline || cluesOf(next).option >= 0) return line;
  setKey(block, sliceOf(line, inline.from, inline.to));
  return sliceOf(line, 0, inline.end);
}

export function setKey(block: Block, whole: Line, more: Line[] = []): void {
  const line = takeMarks(block, sliceOf(whole, GAP_LABEL.exec(whole.text)?.[0].length ?? 0));
  block.key = isBlank(line.text) ? more : [line, ...more];
}

/** Takes a line that the author has explained, and returns whether it was one. */
export function takeTold(block: Block, line: Line, next?: Line): boolean {
  if (line.told !== "answer" && line.told !== "wrong" && line.told !== "note") return false;
  if (line.told !== "note" && takeOptions(block, line, next)) return true;
  const { field } = cluesOf(line);
  const words = field ? sliceOf(line, field.from, field.to) : line;
  if (line.told === "note") block.notes.push(words);
  else if (line.told === "wrong") block.wrong.push(words);
  else if (block.options.length === 0 && !block.key && !field) block.head.push(words);
  else block.key = [words];
  return true;
}

/** Takes a line of lettered options or a box to tick, if it is the block's next. */
export function takeOptions(block: Block, line: Line, next?: Line): boolean {
  const { options } = block;
  const { option: index, isBoxed } = cluesOf(line);
  const last = options.at(-1);
  if (index < 0) {
    if (!isBoxed || block.key?.length || block.tail.length > 0) return false;
    for (const box of boxesOn(line)) options.push(optionOf(box, options.length));
    return true;
  }
  const isNext = last ? index <= options.length + 1 : index === 0;
  if (!isNext || options.length > LIMITS.parts) return false;
  if (last && (block.tail.length > 0 || (line.isHeading && line.afterGap))) return false;
  const [first] = optionsOn(line, next);
  if (!first || (last && !mayFollow(inStep(first, options.length), last, options))) return false;
  const own = last ? takeInlineAnswer(block, line, next) : line;
  for (const option of optionsOn(own, next)) options.push(inStep(option, options.length));
  return true;
}

/** A letter may be typed twice by mistake. But a line that names an option again is a key. */
function mayFollow(option: Option, last: Option, options: Option[]): boolean {
  const twin = options.find(({ index }) => index === option.index);
  if (!twin) return true;
  const styleOf = ({ label }: Option): string => label.replace(/[^().:]/g, "");
  const isRemark = /^[-–—:]/.test(option.text) || option.text.startsWith(twin.text);
  return twin === last && option.index > 0 && styleOf(option) === styleOf(last) && !isRemark;
}

/** Takes a line such as "Answer: B", and returns whether it was one. */
export function takeField(block: Block, line: Line, next?: Line): boolean {
  const { field } = cluesOf(line);
  if (!field || (block.head.length === 0 && asks(line.text))) return false;
  // Once a question has its answer, a line before an option A is the next one, however it begins.
  if (block.key?.length && field.value && beginsOptions(next)) return false;
  const value = sliceOf(line, field.from, field.to);
  const marks = field.name === "marks" ? marksIn(value.text) : undefined;
  if (field.name === "answer" && !block.key?.length) setKey(block, value);
  else if (field.name === "answer") block.tail.push(line);
  else if (field.name === "note") block.notes.push(value);
  else if (field.name === "keywords") block.keywords.push(value);
  else if (field.name === "options") takeListed(block, line, value, next);
  else if (marks && !block.marks) block.marks = marks;
  else block.details.push(line);
  return true;
}

function takeListed(block: Block, line: Line, list: Line, next?: Line): void {
  const isOpen = block.options.length === 0 && !beginsOptions(next);
  const options = isOpen ? optionsListed(list) : [];
  if (options.length > 0) block.options = options;
  else if (list.text) block.details.push(line);
}

/** Whether a line without a label can only be the rest of what stands above it. */
export function isAwaited(block: Block, line: Line, next?: Line): boolean {
  const option = block.options.at(-1);
  if (line.isCode || (block.head.length === 0 && !isUnderWay(block))) return true;
  if (block.key?.length === 0) return !line.afterGap && !asks(line.text) && !beginsOptions(next);
  if (!option || block.key || block.tail.length > 0) return false;
  return cluesOf(next).option === option.index + 1 || (!option.text && !option.hasPicture);
}

export function takePlain(block: Block, line: Line, next?: Line): void {
  const { key, notes, tail } = block;
  const option = block.options.at(-1);
  const isAfter = (other?: Line): boolean => other?.number === block.lines.at(-1)?.number;
  const isFeedback = notes.length > 0 && /^[+-] {2}/.test(line.text);
  if (isFeedback) block.details.push(line);
  else if (!option && !key) addToHead(block, line, next);
  else if (isBlank(withoutMarks(line).rest.text)) takeMarks(block, line);
  else if (key?.length === 0 && isAwaited(block, line, next)) setKey(block, line);
  else if (isAfter(key?.at(-1)) && key && continuesKey(key, line)) key.push(line);
  else if (isAfter(notes.at(-1)) && (!line.afterGap || !notes.at(-1)?.text)) notes.push(line);
  else if (option && isAfter(option.lines.at(-1)) && continuesOption(block, option, line, next))
    extend(option, line);
  else tail.push(line);
}

export function continuesKey(key: Line[], line: Line): boolean {
  const last = key.at(-1)?.text ?? "";
  const isListed = isBulleted(line) && (isBulleted(key.at(-1)) || last.endsWith(":"));
  return key.length < LIMITS.parts && (isListed || wrapsOnto(last, line));
}

function continuesOption(block: Block, option: Option, line: Line, next?: Line): boolean {
  if (option.text.length > LIMITS.longQuestionText || block.key) return false;
  if (isAwaited(block, line, next) || wrapsOnto(option.text, line)) return true;
  // A lone "A:" is an answer, which may be a list.
  if (block.options.length === 1 && continuesKey(option.lines, line)) return true;
  return !line.afterGap && cluesOf(next).field?.name === "answer" && !isTask(line.text);
}

function extend(option: Option, line: Line): void {
  // A box may hold only a letter, with the option's code below it.
  const words = line.isCode && /^[A-H]?$/.test(option.text) ? "" : option.text;
  const more = line.isCode ? undefined : optionOf(line, option.index);
  option.text = [words, more?.isTicked ? more.text : line.text]
    .join(line.isCode ? "\n" : " ")
    .trim();
  option.isTicked ||= !!more?.isTicked;
  option.lines.push(line);
}

export function takePicture(block: Block, line: Line): void {
  const option = block.options.at(-1);
  if (option && !option.text) option.hasPicture = true;
  else if (block.picture) block.hasMorePictures = true;
  else block.picture = line.picture;
  block.lostPicture ||= line.lostPicture;
}
