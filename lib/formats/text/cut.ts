import { LIMITS } from "@/lib/quiz/limits";
import { beginBlock, isAwaited, takeField, takeOptions, takePicture } from "./block";
import { takePlain, takeTold } from "./block";
import type { Block } from "./block";
import { beginsOptions, cluesOf } from "./clues";
import { foldedUnder, takeFolded } from "./folds";
import { takeMarkedLetters } from "./key-letters";
import { keyListAt } from "./key-lists";
import type { KeyList } from "./key-lists";
import { giveKeys } from "./key-rounds";
import { asks, isKeyHeading, isTask } from "./labels";
import type { QuestionLabel } from "./labels";
import type { Cutting } from "./layout";
import type { Line } from "./line";
import { marksIn } from "./marks";
import { shareOptions } from "./matching";
import { innerList, openingLabel, opensUnlabelled } from "./openers";
import type { Spot } from "./openers";
import type { Option } from "./options";
import { withPartsApart } from "./sub-questions";

/** A document that has been cut into blocks. */
export interface Cut {
  blocks: Block[];
  headings: Line[];
  /** The lines of answer keys that are no entry, and the entries that answer no question. */
  keyHeadings: Line[];
  strayEntries: Line[];
  strayPictures: number;
}

/** Room for the most questions, and as many headings and remarks. */
const MOST_BLOCKS = 2 * LIMITS.uploadQuestions;

/** Gives up on a cutting that makes far too many blocks. */
export function cutOf(lines: Line[], cutting: Cutting): Cut | undefined {
  return new Cutter(lines, cutting).cut();
}

class Cutter implements Spot {
  at = 0;
  block: Block | undefined;
  last: QuestionLabel | undefined;
  private readonly blocks: Block[] = [];
  private readonly headings: Line[] = [];
  /** The numbered blocks, parted wherever the numbers start again or a key stands. */
  private readonly rounds: Block[][] = [];
  /** In a document without numbers, the questions since the last key. */
  private unnumbered: Block[] = [];
  private readonly lists: KeyList[] = [];
  private strayPictures = 0;
  private labelled = 0;
  /** The first "Points:" stood above its question, so they all do. */
  private marksStandAbove = false;
  private nextMarks: number | undefined;

  constructor(
    readonly lines: Line[],
    readonly cutting: Cutting,
  ) {}

  cut(): Cut | undefined {
    for (let line = this.lines[0]; line; line = this.lines[(this.at += 1)]) {
      if (this.blocks.length > MOST_BLOCKS) return undefined;
      if (line.text && line.told !== "unused" && !this.takeKeyList(line)) this.takeWithFold(line);
      if (!line.picture && !line.lostPicture) continue;
      if (this.block) takePicture(this.block, line);
      else this.strayPictures += 1;
    }
    const { headings, strayPictures } = this;
    const strayEntries = giveKeys(this.lists, this.rounds);
    const keyHeadings = this.lists.flatMap((list) => list.headings);
    shareOptions(this.blocks);
    const blocks = this.blocks.flatMap(withPartsApart);
    return { blocks, headings, keyHeadings, strayEntries, strayPictures };
  }

  private takeKeyList(line: Line): boolean {
    const letters = takeMarkedLetters(this);
    this.at += letters;
    if (letters > 0) return true;
    const isUnnumbered =
      !this.last && this.unnumbered.length > 1 && (!!line.beginsKey || isKeyHeading(line.text));
    if (isUnnumbered) this.rounds.push(this.unnumbered);
    const list = this.last || isUnnumbered ? keyListAt(this, this.rounds) : undefined;
    if (isUnnumbered && !list) this.rounds.pop();
    if (!list) return false;
    this.unnumbered = [];
    this.lists.push(list);
    this.at = list.end - 1;
    this.block = undefined;
    return true;
  }

  /** A summary is either a question or a label, and what it hides is that question's answer. */
  private takeWithFold(line: Line): void {
    const hidden = line.told ? undefined : foldedUnder(this.lines, this.at);
    if (!hidden || hidden.some(({ told }) => told)) return this.take(line);
    const { label, field, holdsQuestion } = cluesOf(line);
    if (!this.block || label || (holdsQuestion && !field)) this.begin(line, label);
    else this.block.lines.push(line);
    if (this.block) takeFolded(this.block, line, hidden);
    this.at += hidden.length;
  }

  private take(line: Line): void {
    const { block } = this;
    const next = this.lines[this.at + 1];
    if (line.told === "heading" || line.beginsKey) return this.takeHeading(line);
    if (this.takeMarksAbove(line)) return;
    if (block && line.told !== "question" && this.takeLabelled(block, line, next)) return;
    const label = openingLabel(this);
    if (label) return this.begin(line, label);
    if (this.isHeading(line, next)) return this.takeHeading(line);
    if (!block || opensUnlabelled(this)) return this.begin(line);
    takePlain(block, line, next);
    block.lines.push(line);
  }

  private takeLabelled(block: Block, line: Line, next?: Line): boolean {
    const { record } = this.cutting;
    const position = record && this.at % record.size;
    if (position === 0) return false;
    if (this.takeInnerList(block, innerList(this))) return true;
    const isKey = record !== undefined && position === record.key;
    const isTaken =
      isKey ||
      takeTold(block, line, next) ||
      (!this.headsSection(block) && takeOptions(block, line, next)) ||
      takeField(block, line, next);
    if (isKey) block.key = [line];
    // Options may follow a record's key, and nothing but details follows its options.
    else if (!isTaken && record && block.key)
      (record.key === 1 ? block.head : block.details).push(line);
    else if (!isTaken) return false;
    block.lines.push(line);
    return true;
  }

  /** "A. Animals" above question 1 is a heading, and not an option. */
  private headsSection(block: Block): boolean {
    const next = cluesOf(this.lines[this.at + 1]).label;
    return (
      next?.number === 1 &&
      (!block.label || block.options.length === 0) &&
      !block.key &&
      !asks(block.head.at(-1)?.text ?? "")
    );
  }

  /** Statements that lettered options refer to are part of the question. */
  private takeInnerList(block: Block, list: Option[]): boolean {
    if (list.length === 0) return false;
    const lines = this.lines.slice(this.at, this.at + list.length);
    if (beginsOptions(this.lines[this.at + list.length])) block.head.push(...lines);
    else block.options = list;
    block.lines.push(...lines);
    this.at += list.length - 1;
    return true;
  }

  private takeMarksAbove(line: Line): boolean {
    const { field } = cluesOf(line);
    if (field?.name !== "marks" || !marksIn(field.value)) return false;
    this.marksStandAbove ||=
      this.labelled === 0 &&
      !!cluesOf(this.lines[this.at + 1]).label &&
      !this.block?.options.length &&
      !this.block?.key;
    if (this.marksStandAbove) this.nextMarks = marksIn(field.value);
    return this.marksStandAbove;
  }

  private isHeading(line: Line, next?: Line): boolean {
    const { isSection, option } = cluesOf(line);
    if (line.told || line.isCode) return false;
    if (option >= 0 && cluesOf(next).label && this.block?.head.length !== 0) {
      // "B. Plants" that is no option of the question above.
      return !this.block?.options.length || !!line.afterGap;
    }
    if (isSection) return !(asks(line.text) && !cluesOf(next).label) && !beginsOptions(next);
    if (!line.isHeading || beginsOptions(next) || cluesOf(next).isBoxed || cluesOf(next).field)
      return false;
    const isQuestion = asks(line.text) || isTask(line.text);
    if (isQuestion && !cluesOf(next).label) return false;
    return !this.block || !isAwaited(this.block, line, next);
  }

  private takeHeading(line: Line): void {
    this.headings.push(line);
    this.block = undefined;
  }

  private begin(line: Line, label?: QuestionLabel): void {
    const block = beginBlock(line, label, this.lines[this.at + 1]);
    this.block = block;
    this.blocks.push(block);
    block.isInStep = !!this.cutting.record;
    block.heading = this.headings.at(-1);
    if (label || cluesOf(line).holdsQuestion) this.unnumbered.push(block);
    if (!label) return;
    this.labelled += 1;
    block.marks ??= this.nextMarks;
    this.nextMarks = undefined;
    const { number } = label;
    const before = this.last?.number ?? 0;
    block.isInStep = number === undefined || number === before + 1 || number === 1;
    if (number === undefined) return;
    const isAfterKey = this.lists.at(-1)?.roundsBefore === this.rounds.length;
    if (!this.last || isAfterKey || (number === 1 && before > 0)) this.rounds.push([]);
    this.rounds.at(-1)?.push(block);
    this.last = label;
  }
}
