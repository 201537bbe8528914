import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";
import { withNumbersClosed, withoutNumberSigns } from "./bare-numbers";
import { addPicture, addRemark } from "./block";
import type { Block } from "./block";
import { KeySection } from "./key-section";
import { asks, fieldOf, holdsQuestionMark, isSectionHeading } from "./labels";
import { indexOfLetter, questionLabel, withInlineAnswer } from "./labels";
import type { QuestionLabel } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { numberedOptions } from "./numbered-options";
import { firstIndexIn, optionsListed, optionsOn, startOfOptions } from "./options";

export interface Outlined {
  blocks: Block[];
  /** Headings, and lines meant for another program, such as points or a time limit. */
  unused: Line[];
  /** How many pictures stand outside every block. */
  strayPictures: number;
}

/** Sorts the lines of a document into one block for each question, or for what may be one. */
export function outlineOf(lines: Line[]): Outlined {
  return new Outline(withNumbersClosed(withoutNumberSigns(lines))).read();
}

class Outline {
  block: Block | undefined;
  private readonly blocks: Block[] = [];
  private readonly unused: Line[] = [];
  private readonly key = new KeySection(this);
  private at = 0;
  private labelled = 0;
  private strayPictures = 0;

  constructor(private readonly lines: Line[]) {}

  read(): Outlined {
    for (; this.at < this.lines.length; this.at += 1) {
      const line = this.ahead(0);
      if (!line) break;
      if (line.text && !this.takeNumberedOptions() && !this.key.take(line)) this.take(line);
      this.takePicture(line);
    }
    return { blocks: this.blocks, unused: this.unused, strayPictures: this.strayPictures };
  }

  ahead(count: number): Line | undefined {
    return this.lines[this.at + count];
  }

  private take(line: Line): void {
    if (this.takeOptions(line)) return;
    const label = questionLabel(line.text);
    if (label && !this.isOrdinalAnswer(line, label)) this.begin(sliceOf(line, label.length), label);
    else if (this.takeField(line)) return;
    else if (this.isHeading(line)) this.passOver(line);
    else if (!this.takeBareLetter(line) && !this.takeRunOn(line)) this.begin(line);
  }

  passOver(line: Line): void {
    this.unused.push(line);
    this.block = undefined;
  }

  /** Takes letters or a number under the options as the key, even after an unknown label. */
  private takeBareLetter({ text }: Line): boolean {
    const { block } = this;
    if (!block || block.key || block.options.length < 2) return false;
    const [, named] = /^(?:[\p{L}\p{M} ]{2,25}: ?)?(\p{L}{1,5}|^\d)$/u.exec(text) ?? [];
    if (!named || !block.options.at(-1)?.text) return false;
    const indexes = Number(named) ? [Number(named) - 1] : Array.from(named, indexOfLetter);
    const isOption = (index: number, at: number): boolean =>
      index > (indexes[at - 1] ?? -1) && block.options.some((each) => each.index === index);
    if (!indexes.every(isOption)) return false;
    block.key = Array.from(named).join(", ");
    return true;
  }

  /** Whether a line such as "17. mai", between questions 2 and 3, is the answer to question 2. */
  private isOrdinalAnswer({ text }: Line, { number }: QuestionLabel): boolean {
    const asked = this.block?.label?.number;
    if (asked === undefined || number === asked + 1 || holdsQuestionMark(text)) return false;
    const next = this.ahead(1);
    const isLast = !next && asks(this.block?.first.text ?? "") && /^\d+\. \p{Ll}/u.test(text);
    const isOpen = this.block?.body.length === 1 && this.block.options.length === 0;
    return (
      isOpen &&
      (isLast || (number !== asked && questionLabel(next?.text ?? "")?.number === asked + 1))
    );
  }

  isHeading({ text, isHeading }: Line): boolean {
    if (firstIndexIn(this.ahead(1)?.text) === 0 || asks(text)) return false;
    const isAwaited = this.block?.body.length === 0 || this.block?.key === "";
    return !isAwaited && (!!isHeading || isSectionHeading(text));
  }

  begin(line: Line, label?: QuestionLabel): void {
    this.block = { first: line, label, body: [], options: [], notes: [], keywords: [] };
    this.blocks.push(this.block);
    if (label) this.labelled += 1;
    if (this.labelled > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");
    if (label?.number !== undefined) this.key.unanswered.add(label.number, this.block);
    this.addToBody(this.block, line);
  }

  private addToBody(block: Block, whole: Line): void {
    const line = this.withoutAnswer(block, whole);
    const start = startOfOptions(line, this.ahead(1));
    if (start !== undefined) block.options = optionsOn(sliceOf(line, start), this.ahead(1));
    if (line.text) block.body.push(start === undefined ? line : sliceOf(line, 0, start));
  }

  private withoutAnswer(block: Block, line: Line): Line {
    const inline = withInlineAnswer(line.text);
    if (!inline || firstIndexIn(this.ahead(1)?.text) >= 0) return line;
    block.key = inline.answer;
    return sliceOf(line, 0, inline.end);
  }

  private takeOptions(line: Line): boolean {
    const { block } = this;
    const index = firstIndexIn(line.text);
    if (!block || index < 0) return false;
    const count = block.options.length;
    const isTaken = block.options.some((option) => option.index === index);
    const isNext = count === 0 ? index === 0 : index <= count + 1;
    if (!isNext || (line.isHeading && line.afterGap && count > 0)) return false;
    // A letter may be typed twice by mistake, but a second A begins something else.
    if (isTaken && (index === 0 || count > LIMITS.wrongAnswers)) return false;
    if (count === 0 && questionLabel(this.ahead(1)?.text ?? "")?.number === 1 && !block.label)
      return false;
    const own = count > 0 ? this.withoutAnswer(block, line) : line;
    block.options.push(...optionsOn(own, this.ahead(1)));
    return true;
  }

  private takeNumberedOptions(): boolean {
    const { block } = this;
    if (!block || this.key.isOpen || block.options.length > 0 || block.key) return false;
    const options = numberedOptions(block, this.lines, this.at);
    if (options.length === 0) return false;
    // Statements that lettered options refer to are part of the question.
    if (firstIndexIn(this.ahead(options.length)?.text) !== 0) block.options = options;
    else block.body.push(...this.lines.slice(this.at, this.at + options.length));
    this.at += options.length - 1;
    return true;
  }

  takeField(line: Line): boolean {
    const { block } = this;
    const { text } = line;
    const field = fieldOf(text);
    // Once a question has its answer, a line before an option A is the next one, however it begins.
    if (block?.key && firstIndexIn(this.ahead(1)?.text) === 0) return false;
    if (!field || (block ? block.body.length === 0 && asks(text) : field.name === "answer"))
      return false;
    const { name, value } = field;
    if (!block || name === "detail") this.unused.push(line);
    else if (name === "options") this.takeListed(block, line, value);
    else if (name === "keywords") block.keywords = value.split(/[;,]/, LIMITS.keywords + 1);
    else if (name === "note" || (name === "answer" && block.key)) block.notes.push(value);
    else if (name === "answer") block.key = /^[_.…\s]*$/.test(value) ? "" : value;
    return true;
  }

  private takeListed(block: Block, line: Line, list: string): void {
    const isOpen = block.options.length === 0 && firstIndexIn(this.ahead(1)?.text) !== 0;
    const options = isOpen ? optionsListed({ ...line, text: list }) : [];
    if (options.length > 0) block.options = options;
    else if (list) this.unused.push(line);
  }

  /** A line without a label that carries on from the one before. */
  private takeRunOn(line: Line): boolean {
    const { block } = this;
    if (!block) return false;
    const next = this.ahead(1)?.text ?? "";
    const option = block.options.at(-1);
    const isAnswerNext = fieldOf(next)?.name === "answer";
    if (!option && block.key === undefined) {
      if (!block.label && !continuesUnlabelled(block, line)) return false;
      const isFeedback = block.notes.length > 0 && /^[+-] {2}/.test(line.text);
      if (isFeedback) this.unused.push(line);
      else this.addToBody(block, line);
    } else if (firstIndexIn(next) === 0) return false;
    else if (block.key === "" && !asks(line.text)) block.key = line.text;
    else if (option && !block.key && firstIndexIn(next) === option.index + 1)
      option.text = `${option.text} ${line.text}`.trim();
    else if (line.afterGap || (holdsQuestionMark(line.text) && !block.label)) return false;
    else if (isAnswerNext && block.key) return false;
    else if (block.key || block.notes.length > 0) addRemark(block, line);
    else if (option && option.text.length > LIMITS.longQuestionText) return false;
    else if (option && (!option.text || isAnswerNext || /^\p{Ll}/u.test(line.text)))
      option.text = `${option.text} ${line.text}`.trim();
    else if (block.options.length === 1) block.notes.push(line.text);
    else return false;
    return true;
  }

  private takePicture(line: Line): void {
    if (!line.picture && !line.lostPicture) return;
    if (this.block) addPicture(this.block, line);
    else this.strayPictures += 1;
  }
}

/** Without numbers, only blank lines and question marks show where a question begins. */
function continuesUnlabelled({ body }: Block, line: Line): boolean {
  const last = body.at(-1)?.text ?? "";
  if (line.afterGap) return asks(last) && !holdsQuestionMark(line.text);
  if (!holdsQuestionMark(line.text)) return true;
  if (body.slice(-LIMITS.wrongAnswers).some(({ text }) => holdsQuestionMark(text))) return false;
  return /[.,:]$/.test(last) || /^\p{Ll}/u.test(line.text);
}
