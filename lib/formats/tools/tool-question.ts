import type { Refusal } from "@/lib/common/result";
import type { Passage } from "@/lib/formats/markup";
import type { Item, ItemDoubt, ItemFault, Place, RawPicture } from "@/lib/formats/reading";
import { cutTo } from "@/lib/formats/shorten";
import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan } from "@/lib/quiz/text";
import { verbatim } from "./passage";
import { inlinePicture } from "./pictures";
import type { FindPicture } from "./pictures";

export interface Option extends Passage {
  /** On any scale: the highest is right, if it is above zero. */
  credit: number;
  feedback?: string;
}

/** How a task is answered, or why it is no question with one answer. */
export type Answers =
  | { way: "type" | "pickOne" | "pickAll"; options: Option[]; doubt?: ItemDoubt }
  | { fault: Refusal<ItemFault> };

/** An item in the terms that the quiz tools share. */
export interface ToolQuestion {
  prompt: Passage;
  answers: Answers;
  /** Names it in a report if it has no text. */
  title?: string;
  note?: string;
  /** Only where the file says so, one way or the other. */
  showChoices?: boolean;
  findPicture?: FindPicture;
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

export function trueOrFalse(isTrue: boolean, feedback?: string): Answers {
  const options = [option("True", +isTrue, feedback), option("False", +!isTrue, feedback)];
  return { way: "pickOne", options };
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

  const { way } = answers;
  const options = answers.options.filter((each) => each.text !== "");
  if (answers.options.some((each) => each.text === "" && isIllustrated(each))) {
    return faulty({ code: "pictureOptions" }, textsOf(options));
  }
  const credited = options.filter(({ credit }) => credit > 0);
  if (way === "pickAll" && credited.length > 1) {
    const key = textsOf(credited.slice(0, LIMITS.wrongAnswers))
      .map((text) => cutTo(text, GLIMPSE_LENGTH))
      .join(", ");
    return faulty({ code: "severalRight", values: { key } }, textsOf(options));
  }
  const best = credited.reduce((most, { credit }) => Math.max(most, credit), 0);
  const [right, ...alsoRight] = credited.filter(({ credit }) => credit === best);
  if (!right) return faulty({ code: "noneRight" }, textsOf(options));

  // A partly credited typed answer is not listed as wrong, and is left for the judge.
  const wrong = options.filter(({ credit }) => (way === "type" ? credit <= 0 : credit < best));
  const question = {
    text,
    answer: right.text,
    keywords: textsOf(alsoRight),
    wrong: textsOf(wrong),
    showChoices: task.showChoices ?? false,
    note: note || withoutPraise(right.feedback),
  };
  const hasMore = prompt.hasMedia || prompt.pictures.length > 1 || options.some(isIllustrated);
  const lost = prompt.pictures.length > 0 && !picture ? "pictureMissing" : answers.doubt;
  const doubt = lost ?? (hasMore ? "mediaLeftOut" : undefined);
  const stated = task.showChoices !== undefined && { statesChoices: true };
  return { place, question, ...stated, ...(picture && { picture }), ...(doubt && { doubt }) };
}

/** A note is shown to those who were wrong too, so "Correct!" has no place in it. */
export function withoutPraise(feedback = ""): string {
  return feedback.replace(PRAISE, "");
}

function textsOf(options: Option[]): string[] {
  return options.map(({ text }) => text);
}

function isIllustrated({ pictures, hasMedia }: Passage): boolean {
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
