import { withLettersKeptTrue } from "@/lib/formats/letter-references";
import type { Item, ItemDoubt, ItemFault, Place } from "@/lib/formats/reading";
import { LIMITS } from "@/lib/quiz/limits";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { foldText } from "@/lib/quiz/text";
import { keyOf } from "@/lib/quiz/types/types";
import { answerWritten, rangeIn, withoutBackticks } from "./answer-text";
import { truthsOffered, UNSURE } from "./beside";
import type { Block } from "./block";
import { cluesOf, isBulleted, isLabelled, mayBeHeading } from "./clues";
import { asks, holdsQuestionMark, isTask } from "./labels";
import { textOf } from "./line";
import type { Line } from "./line";
import { marksIn } from "./marks";
import { optionOf } from "./options";
import type { Option } from "./options";
import type { Parting } from "./parting";
import type { Taken } from "./pattern";
import { optionsNamed } from "./right-option";
import type { SchemeReading } from "./scheme-parts";
import { isLoneLetter, withoutLabel } from "./shared-labels";
import type { SharedLabels } from "./shared-labels";

const LONGEST_KEY_SHOWN = 120;
/** A tie-breaker's rule, which the players need to hear with the question. */
const NEAREST_WINS =
  / ?[([]((?:the )?(?:nearest|closest)(?: \p{L}+)? wins|nærmeste? (?:svar )?vinner)[.!]?[)\]]\.?$/iu;

/** What has been decided for the whole document. */
export interface Conventions {
  base: number;
  mark: number;
  isMarkSteady: boolean;
  shared: SharedLabels;
  /** The author has chosen this layout, so its answers need no second look. */
  isChosen: boolean;
}

/** An item, with the lines that it was made of. */
export interface MadeItem {
  item: Item;
  block: Block;
  parting: Parting;
  /** Its right options, if it has options. */
  right: Option[];
  isCounted?: boolean;
}

/** Joins lines, and mends those that were only wrapped. */
function joined(lines: Line[]): string {
  return lines.reduce((all, { text, isCode }, at) => {
    const isWrapped =
      !isCode &&
      !lines[at - 1]?.isCode &&
      /[\p{L}\d,]$/u.test(lines[at - 1]?.text.slice(-2) ?? "") &&
      /^\p{Ll}{2}/u.test(text) &&
      !cluesOf(lines[at]).label &&
      all.length > 40;
    return at === 0 ? text : `${all}${isWrapped ? " " : "\n"}${text}`;
  }, "");
}

function keyText(lines: Line[]): string {
  const isList = lines.some(({ text }) => /^[-•*] /.test(text));
  if (!isList) return textOf(lines, " ");
  return lines
    .filter(({ text }) => text)
    .map(({ text }) => text.replace(/^[-•*] /, ""))
    .join(", ")
    .replace(":, ", ": ");
}

export function itemOf(
  taken: Taken,
  parting: Parting,
  conventions: Conventions,
  place: Place,
): MadeItem {
  const { block } = taken;
  const { shared } = conventions;
  const written = joined([...(block.stem ?? []), ...parting.text]).replace(/^[•*-] (?!\d)/, "");
  const gap = parting.afterKey ? ` ____ ${parting.afterKey.text}`.replace("_ ,", "_,") : "";
  const asked = withoutLabel(written, shared.question) + gap;
  // Once the answer is known to stand elsewhere, a number in brackets can only be the marks.
  const [bracket, count = ""] = /(?<=[?.]) {1,9}\((\d{1,2})\)$/.exec(asked.slice(-20)) ?? [];
  const said = withoutLabel(keyText(parting.key ?? []), shared.answer);
  const [aside = "", rule = ""] = NEAREST_WINS.exec(said.slice(-50)) ?? [];
  const key = said.slice(0, said.length - aside.length);
  const ending = rule && ` ${rule.charAt(0).toUpperCase()}${rule.slice(1)}.`;
  const worded = (bracket ? asked.slice(0, -bracket.length) : asked) + ending;
  const text = instructionFor(block, worded) + worded;
  const marks = block.marks ?? block.listed?.marks ?? marksIn(count);
  const notes = [...(parting.notes ?? []), ...block.notes, ...(block.listed?.notes ?? [])];
  const options = (parting.options ?? []).toSorted((one, other) => one.index - other.index);
  const told = block.wrong.map((line) => optionOf(line, 0).text);
  const content = (own: Partial<QuestionContent>): QuestionContent => ({
    ...BLANK_QUESTION,
    ...(marks && marks > 1 && { marks }),
    text,
    ...own,
    keywords: [...(own.keywords ?? []), ...keywordsOf(block, parting)],
    wrong: [...new Set([...(own.wrong ?? []), ...told])].filter(
      (entry) => entry && entry !== own.answer,
    ),
    note: [own.note, joined(notes)].join("\n").trim(),
  });
  const made = (own: Partial<QuestionContent>, doubt?: ItemDoubt): Item => ({
    place,
    question: withLettersKeptTrue(content(own), own.wrong ?? []),
    picture: block.picture,
    doubt: doubt ?? doubtOf(taken, parting, conventions),
  });
  if (options.length < 2) {
    const listed = keyText(block.listed?.key ?? []);
    const isTorn = !!listed && !!block.key?.length && foldText(listed) !== foldText(said);
    const setting = marks ? "scheme" : block.listed ? "key" : "beside";
    const lines = (parting.key ?? []).map((line) =>
      withoutLabel(line.text, shared.answer).replace(NEAREST_WINS, ""),
    );
    const { isUnclear, ...own }: SchemeReading =
      rangeIn(block.lines) ?? answerWritten(key, lines, { text, marks, setting });
    const lacksOptions = shared.keysAreLetters && isLoneLetter(own.answer ?? "");
    const doubt = isTorn ? "signsDisagree" : lacksOptions ? "letterOnly" : undefined;
    const truths = key ? undefined : truthsOffered(text);
    const item = made({ ...own, ...(truths && { wrong: truths, showChoices: true }) }, doubt);
    if ("question" in item && (isUnclear || block.listed?.isUnclear))
      item.doubt ??= "schemeUnclear";
    return { block, parting, right: [], item };
  }

  const wrong = options.map((option) => withoutBackticks(option.text));
  const { right, fault, doubt, note, isCounted } = rightAmong(options, key, block, conventions);
  const [only] = right;
  if (only && !fault) {
    const item = made({ answer: withoutBackticks(only.text), wrong, note }, doubt);
    return { block, parting, right, item, isCounted };
  }
  const named = fault === "severalRight" ? right.map((each) => each.text).join(", ") : key;
  const marked = fault === "severalRight" ? right.map((each) => withoutBackticks(each.text)) : [];
  const [answer = "", ...keywords] = marked;
  const item: Item = {
    place,
    fault: { code: fault ?? "noneRight", values: { key: named.slice(0, LONGEST_KEY_SHOWN) } },
    excerpt: text || wrong.join(" · "),
    draft: withLettersKeptTrue(
      content({ answer, keywords, wrong: wrong.filter((each) => !marked.includes(each)) }),
      wrong,
    ),
    picture: block.picture,
  };
  return { block, parting, right, item, isCounted };
}

/** "child - ____" means nothing without the "Write the plural." of its exercise. */
function instructionFor({ heading, label, options }: Block, text: string): string {
  const isPart = !!label && !/\p{L}/u.test(label.style);
  const isWhole = options.length > 1 || holdsQuestionMark(text) || isTask(text);
  return heading?.instruction && isPart && !isWhole ? `${heading.instruction}\n` : "";
}

function keywordsOf(block: Block, { keywords = [] }: Parting): string[] {
  const listed = block.keywords.flatMap(({ text }) => text.split(/[;,]/, LIMITS.keywords + 1));
  return [...keywords.map(({ text }) => text), ...listed]
    .map((each) => each.trim())
    .filter(Boolean);
}

interface Decided {
  right: Option[];
  fault?: ItemFault;
  doubt?: ItemDoubt;
  note?: string;
  isCounted?: boolean;
}

/** Gathers every sign of which option is right. The surest decides, and the others must agree. */
function rightAmong(
  options: Option[],
  key: string,
  block: Block,
  conventions: Conventions,
): Decided {
  const { base, mark, isMarkSteady } = conventions;
  if (options.some((option) => option.hasPicture && !option.text))
    return { right: [], fault: "pictureOptions" };
  const told = options.filter(({ lines }) => lines[0]?.told === "answer");
  if (told.length === 1) return { right: told };
  const open = options.filter(({ lines }) => lines[0]?.told !== "wrong");
  if (open.length === 1) return { right: open };
  const named = key ? optionsNamed(key, options, base) : undefined;
  const listed =
    block.key?.length && block.listed
      ? optionsNamed(keyText(block.listed.key), options, base).right
      : [];
  const signs = [
    named?.right ?? [],
    listed,
    open.filter((option) => option.isTicked),
    open.filter((option) => option.marks & mark),
  ].map((sign) => (sign.length === options.length && sign !== named?.right ? [] : sign));
  const [right = [], ...others] = signs.filter((sign) => sign.length > 0);
  const { note, isCounted } = named ?? {};
  if (right.length === 0) return { right, fault: key ? "noSuchOption" : "noneRight", isCounted };
  if (right.length > 1) return { right, fault: "severalRight" };
  const isTorn =
    named?.isTorn ||
    named?.right.length === 0 ||
    others.some((sign) => sign.length > 1 || sign[0] !== right[0]);
  const isStray = right === signs[3] && !isMarkSteady;
  return {
    right,
    note,
    isCounted,
    doubt: isTorn ? "signsDisagree" : isStray ? "breaksPattern" : undefined,
  };
}

function doubtOf(
  { block, breaksPattern }: Taken,
  parting: Parting,
  { isChosen }: Conventions,
): ItemDoubt | undefined {
  const isAnswered = !!parting.key || !!parting.options;
  if (breaksPattern) return "breaksPattern";
  if (block.listed?.isMiscounted) return "keyCount";
  // Without numbers, two lines that each ask something may be two questions.
  const asked = block.label ? [] : parting.text.filter(({ text }) => asks(text) || isTask(text));
  // A title directly above the first question may have been joined to it.
  const [top] = parting.text;
  const isUnderTitle =
    top?.number === 1 &&
    !!asked[0] &&
    asked[0] !== top &&
    /^\p{Lu}.{0,38}[\p{L}\d]$/u.test(top.text);
  if ((parting.fit <= UNSURE || asked.length > 1 || isUnderTitle) && !isChosen)
    return "twoReadings";
  // One line may head the next question, but two are more likely the rest of a written answer.
  const [first, second] = parting.options ? [] : (parting.rest ?? []);
  const runsOn = !!first && !!second && !first.afterGap && !second.afterGap;
  if (isAnswered && (runsOn || parting.rest?.some(mayBelong))) return "linesLeftOver";
  if (block.lostPicture && !block.picture) return "pictureMissing";
  return block.hasMorePictures ? "mediaLeftOut" : undefined;
}

/** Whether a line that was left over under a question looks like more than a heading or a remark. */
function mayBelong(line: Line): boolean {
  return (
    isLabelled(line) ||
    isLoneLetter(line.text) ||
    (isBulleted(line) && !line.afterGap) ||
    (!line.afterGap && !mayBeHeading(line) && /[\p{L}\p{N}]/u.test(line.text))
  );
}

export function isAnswered(item: Item): boolean {
  return "question" in item && keyOf(item.question) !== "" && item.question.text !== "";
}
