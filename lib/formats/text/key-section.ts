import { keyEntries, letterEntries, Unanswered } from "./answer-key";
import { addRemark } from "./block";
import type { Block } from "./block";
import { asks, fieldOf, isKeyHeading } from "./labels";
import { questionLabel } from "./labels";
import type { QuestionLabel } from "./labels";
import type { Line } from "./line";
import { firstIndexIn, optionsOn } from "./options";

/** What `KeySection` needs from the outline that uses it. */
interface Outlining {
  /** The question that lines are being added to. */
  block: Block | undefined;
  ahead(count: number): Line | undefined;
  isHeading(line: Line): boolean;
  begin(line: Line, label?: QuestionLabel): void;
  takeField(line: Line): boolean;
  passOver(line: Line): void;
}

/** Finds a list of answers that follows the questions, and gives each answer to its question. */
export class KeySection {
  readonly unanswered = new Unanswered();
  isOpen = false;

  constructor(private readonly outline: Outlining) {}

  /** Takes in a line of the answer key, or returns false if it is not one. */
  take(line: Line): boolean {
    const [, title = "", rest = ""] = /^([^:\d]{1,40}): ?(1\D.*)$/.exec(line.text) ?? [];
    const isTitled = isKeyHeading(title) && keyEntries(rest).length > 1;
    const text = isTitled ? rest : line.text;
    if (!this.isOpen) {
      const isHeading = !isTitled && this.isHeadingOfKey(line);
      if (!isHeading && !isTitled && !this.isBareKey(text)) return false;
      this.unanswered.beginKey();
      this.isOpen = true;
      this.outline.block = undefined;
      if (isHeading) return true;
    }
    const entries = keyEntries(text);
    const [first] = entries;
    if (!first) return this.takeRemark(line);
    if (!this.unanswered.find(first.number) && letterEntries(text).length === 0) {
      this.isOpen = false;
      return false;
    }
    for (const { number, answer } of entries) {
      this.outline.block = this.unanswered.take(number);
      // A key may repeat its question.
      const asked = this.outline.block?.body[0]?.text ?? "";
      const given =
        asked.length > 5 && answer.startsWith(asked) ? answer.slice(asked.length) : answer;
      const key = fieldOf(given.trim())?.value ?? given.replace(/^\s{1,3}[-–—:] /, "").trim();
      if (this.outline.block) this.outline.block.key = key;
      else this.outline.begin({ ...line, text: `${number}. ${answer}` }, { style: "", length: 0 });
    }
    return true;
  }

  private takeRemark(line: Line): boolean {
    const { block } = this.outline;
    if (!block) this.outline.passOver(line);
    if (!block || this.outline.takeField(line)) return true;
    const options = optionsOn(line, this.outline.ahead(1));
    if (options.length > 0 && block.options.length > 0) {
      const isAlone = options.length === 1 && firstIndexIn(this.outline.ahead(1)?.text) < 0;
      const named = isAlone && options[0]?.index !== block.options.length - 1;
      const right = options.find((option) => option.isTicked || option.marks || named);
      if (right && !block.key) block.key = right.text;
    } else if (block.key === "") block.key = line.text;
    else if (line.afterGap || this.outline.isHeading(line)) this.outline.passOver(line);
    else addRemark(block, line);
    return true;
  }

  private isHeadingOfKey({ text }: Line): boolean {
    if (!isKeyHeading(text) || fieldOf(text)?.value) return false;
    const [entry] = [1, 2, 3].flatMap((count) => keyEntries(this.outline.ahead(count)?.text ?? ""));
    const block = entry && this.unanswered.find(entry.number);
    // An "Answer:" that is followed by a new question is room to write in, not a key's heading.
    return !!block && (!asks(entry.answer) || entry.answer === block.body[0]?.text);
  }

  /** A key without a heading: letters, or a few words for each question that was left open. */
  private isBareKey(text: string): boolean {
    const [entry] = keyEntries(text);
    const block = entry && this.unanswered.find(entry.number);
    if (!block || block.key) return false;
    if (letterEntries(text).length > 0) return true;
    const isUnanswered =
      block.body.length === 1 && asks(block.first.text) && block !== this.outline.block;
    const isShort = entry.answer.length < 40 && !/[?_=…:]|\.$| [-–] /.test(entry.answer);
    return (
      isUnanswered && isShort && questionLabel(this.outline.ahead(1)?.text ?? "")?.number === 2
    );
  }
}
