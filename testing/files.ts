import { strToU8, zipSync } from "fflate";
import { quizFileParts } from "@/lib/formats/quiz-file";
import { readQuestions } from "@/lib/formats/read";
import type { Item, ReadQuiz } from "@/lib/formats/reading";
import type { QuizContent } from "@/lib/quiz/quiz";
import { keyOf } from "@/lib/quiz/types/types";

/** For tests: a zip of these texts. */
export function zipOf(files: Record<string, string>): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
}

/** For tests: a quiz file without pictures. */
export function writeQuizFile(quizzes: QuizContent[]): string {
  return quizFileParts(quizzes, () => undefined).join("");
}

/** For tests: the quizzes in a file. A refusal is thrown as its code. */
export function quizzesIn(file: string | Uint8Array): ReadQuiz[] {
  const read = readQuestions(typeof file === "string" ? strToU8(file) : file);
  if (!read.ok) throw new Error(read.refusal.code);
  return read.value.quizzes;
}

/** Each item on one line, as `text => answer +keyword -wrong #note !doubt`, or its fault. */
export function linesIn(file: string | Uint8Array): string[] {
  return quizzesIn(file).flatMap(({ items }) => items.map(lineOf));
}

export function lineOf(item: Item): string {
  if ("fault" in item) return item.fault.code;
  const { text, keywords, wrong, note } = item.question;
  const { picture, doubt } = item;
  return [
    `${text} => ${keyOf(item.question)}`,
    ...keywords.map((keyword) => `+${keyword}`),
    ...wrong.map((each) => `-${each}`),
    note && `#${note}`,
    picture && `[${picture.alt}:${new TextDecoder().decode(picture.bytes)}]`,
    doubt && `!${doubt}`,
  ]
    .filter(Boolean)
    .join(" ");
}
