import type { Refusal } from "@/lib/common/result";
import { withLettersKeptTrue } from "@/lib/formats/letter-references";
import type { Passage } from "@/lib/formats/markup";
import type { Item, ItemDoubt, ItemFault, Place, RawPicture } from "@/lib/formats/reading";
import { cutTo } from "@/lib/formats/shorten";
import { LIMITS } from "@/lib/quiz/limits";
import { BLANK_QUESTION, contentOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { ChosenReading } from "@/lib/quiz/reading";
import { isLongerThan } from "@/lib/quiz/text";
import { marksOf } from "@/lib/quiz/types/types";
import { verbatim } from "./passage";
import { inlinePicture } from "./pictures";
import type { FindPicture } from "./pictures";

export interface Option extends Passage {
  /** On any scale: the highest is right, if it is above zero. */
  credit: number;
  feedback?: string;
}

/** How a task is answered, or why it cannot be used. */
export type Answers =
  | {
      way: "type" | "pickOne" | "pickAll";
      options: Option[];
      reading?: ChosenReading;
      doubt?: ItemDoubt;
    }
  /** `listed` has the choices to tick in their own order. */
  | { way: "parts"; content: Parted; listed?: string[]; doubt?: ItemDoubt }
  | { fault: Refusal<ItemFault> };

/** The answers of a question that is not a typed one. */
export type Parted = Pick<QuestionContent, "type" | "parts"> &
  Partial<Pick<QuestionContent, "answer" | "wrong">>;

/** An item in the terms that the quiz tools share. */
export interface ToolQuestion {
  prompt: Passage;
  answers: Answers;
  /** Names it in a report if it has no text. */
  title?: string;
  /** The heading of the section that it stands in. */
  heading?: string;
  note?: string;
  /** Only where the file says so, one way or the other. */
  showChoices?: boolean;
  /** Quizmaster wrote it, so its words are kept as they are. */
  isOwn?: boolean;
  /** What it is worth, on the tool's own scale. */
  marks?: number;
  findPicture?: FindPicture;
  /** Adds what the file says of the question elsewhere. */
  restore?(question: QuestionContent): QuestionContent;
}

const GLIMPSE_LENGTH = 40;
const PRAISE =
  /^(((correct|right)( answer)?|yes|good( job)?|very good|well done|excellent( answer)?|(your answer is|that is|that's) (correct|right)|riktig|bra|bravo|richtig|¡?correcto|correto|bonne réponse)( ?[.!]+\s+| ?[.!]*$)){1,3}/i;

export function unusable(code: ItemFault): Answers {
  return { fault: { code } };
}

export function otherKind(kind: string): Answers {
  return { fault: { code: "otherKind", values: { kind: cutTo(kind, GLIMPSE_LENGTH) || "?" } } };
}

export function option(text: string, credit: number, feedback?: string): Option {
  return { ...verbatim(text), credit, feedback };
}

export function typed(answers: string[], doubt?: ItemDoubt): Answers {
  return { way: "type", options: [...new Set(answers)].map((text) => option(text, 1)), doubt };
}

/** Makes capitals count in a typed answer, if its tool says that they do. */
export function withCapitals(answers: Answers, isCased: boolean): Answers {
  if (!isCased || !("options" in answers)) return answers;
  const hasLetters = answers.options.some(({ text }) => text.toLowerCase() !== text.toUpperCase());
  return hasLetters ? { ...answers, reading: { markAs: "spelling", form: "asWritten" } } : answers;
}

export function trueOrFalse(isTrue: boolean, feedback?: string): Answers {
  const options = [option("True", +isTrue, feedback), option("False", +!isTrue, feedback)];
  return { way: "pickOne", options };
}

/** The right and the wrong ones among some options, or why there is no right one. */
export function sorted({
  way,
  options: all,
}: Extract<Answers, { options: Option[] }>):
  | { right: Option; keywords: string[]; wrong: string[] }
  | { fault: Refusal<ItemFault>; wrong: string[] } {
  const options = all.filter((each) => each.text !== "");
  if (all.some(isOnlyPicture))
    return { fault: { code: "pictureOptions" }, wrong: textsOf(options) };
  const credited = options.filter(({ credit }) => credit > 0);
  if (way === "pickAll" && credited.length > 1) {
    const key = textsOf(credited.slice(0, LIMITS.wrongAnswers))
      .map((text) => cutTo(text, GLIMPSE_LENGTH))
      .join(", ");
    return { fault: { code: "severalRight", values: { key } }, wrong: textsOf(options) };
  }
  const best = credited.reduce((most, { credit }) => Math.max(most, credit), 0);
  const [right, ...alsoRight] = credited.filter(({ credit }) => credit === best);
  if (!right) return { fault: { code: "noneRight" }, wrong: textsOf(options) };

  // A partly credited typed answer is not listed as wrong, and is left for the judge.
  const wrong = options.filter(({ credit }) => (way === "type" ? credit <= 0 : credit < best));
  return { right, keywords: textsOf(alsoRight), wrong: textsOf(wrong) };
}

export function itemOf(task: ToolQuestion, place: Place): Item {
  const { prompt, answers, note = "" } = task;
  const { text } = prompt;
  const picture = pictureOf(task);
  const faulty = (fault: Refusal<ItemFault>, wrong: string[] = []): Item => ({
    place,
    fault,
    excerpt: text || (task.title ?? ""),
    draft: { text, wrong, note },
    ...(picture && { picture }),
  });
  if ("fault" in answers) return faulty(answers.fault);

  let read: QuestionContent = { ...BLANK_QUESTION, text, note };
  if (answers.way === "parts") read = { ...read, ...answers.content };
  else {
    const found = sorted(answers);
    if ("fault" in found) return faulty(found.fault, found.wrong);
    const { right, keywords, wrong } = found;
    const showChoices = task.showChoices ?? false;
    read = {
      text,
      answer: right.text,
      keywords,
      wrong,
      showChoices,
      ...answers.reading,
      note: note || withoutPraise(right.feedback),
    };
  }
  const listed = answers.way === "parts" ? answers.listed : textsOf(answers.options);
  if (listed && answers.way !== "type" && !task.isOwn) read = withLettersKeptTrue(read, listed);
  const marks = task.marks === undefined ? undefined : nearestMarks(task.marks);
  const marked = contentOf(marks === marksOf(read) ? read : { ...read, marks });
  const question = task.restore?.(marked) ?? marked;

  const options = answers.way === "parts" ? [] : answers.options;
  const hasMore = prompt.hasMedia || prompt.pictures.length > 1 || options.some(isIllustrated);
  const lost = prompt.pictures.length > 0 && !picture ? "pictureMissing" : answers.doubt;
  const doubt =
    lost ?? (hasMore ? "mediaLeftOut" : marks === task.marks ? undefined : "marksRounded");
  const stated = task.showChoices !== undefined && { statesChoices: true };
  return { place, question, ...stated, ...(picture && { picture }), ...(doubt && { doubt }) };
}

function nearestMarks(marks: number): number {
  return Math.min(LIMITS.marks, Math.max(1, Math.round(marks)));
}

/** A note is shown to those who were wrong too, so "Correct!" has no place in it. */
export function withoutPraise(feedback = ""): string {
  return feedback.replace(PRAISE, "");
}

function textsOf(options: Option[]): string[] {
  return options.map(({ text }) => text);
}

export function isOnlyPicture(passage: Passage): boolean {
  return passage.text === "" && isIllustrated(passage);
}

export function isIllustrated({ pictures, hasMedia }: Passage): boolean {
  return hasMedia || pictures.length > 0;
}

function pictureOf({ prompt, findPicture }: ToolQuestion): RawPicture | undefined {
  const [first] = prompt.pictures;
  const bytes = first && (inlinePicture(first.source) ?? findPicture?.(first.source));
  if (!first || !bytes) return undefined;
  // A description that is only a file's name is useless, and may give the answer away.
  const isUseless =
    /\.(png|jpe?g|gif|webp|svg)$/i.test(first.alt) || isLongerThan(first.alt, LIMITS.pictureAlt);
  return { bytes, alt: isUseless ? "" : first.alt.trim() };
}
