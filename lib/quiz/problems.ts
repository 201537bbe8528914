import type { Refusal } from "@/lib/common/result";
import { LIMITS, questionTextLimit } from "./limits";
import { partsIn } from "./part";
import type { QuestionContent } from "./quiz";
import { foldText, isLongerThan } from "./text";
import type { TypeProblemCode } from "./types/type";
import { keyOf, rulesOf } from "./types/types";

export type QuestionProblemCode =
  | "noText"
  | "textTooLong"
  | TypeProblemCode
  | "tooManyParts"
  | "emptyPart"
  | "marksOutOfRange"
  | "answerTooLong"
  | "tooManyKeywords"
  | "keywordTooLong"
  | "tooManyWrong"
  | "wrongTooLong"
  | "noteTooLong"
  | "altTooLong";

export interface QuestionProblem extends Refusal<QuestionProblemCode> {
  field: keyof QuestionContent;
}

type Check = [hasFailed: boolean, QuestionProblem["field"], QuestionProblemCode, limit: number];

function failed(checks: Check[]): QuestionProblem[] {
  return checks
    .filter(([hasFailed]) => hasFailed)
    .map(([, field, code, limit]) => ({ field, code, values: { limit } }));
}

const tooLong = (entry: string): boolean => isLongerThan(entry, LIMITS.answer);

function problemsWithEntries(keywords: string[], wrong: string[]): QuestionProblem[] {
  return failed([
    [keywords.length > LIMITS.keywords, "keywords", "tooManyKeywords", LIMITS.keywords],
    [keywords.some(tooLong), "keywords", "keywordTooLong", LIMITS.answer],
    [wrong.length > LIMITS.wrongAnswers, "wrong", "tooManyWrong", LIMITS.wrongAnswers],
    [wrong.some(tooLong), "wrong", "wrongTooLong", LIMITS.answer],
  ]);
}

/** Each has the part's `number` among its values. */
function problemsWithParts(question: QuestionContent): QuestionProblem[] {
  const parts = partsIn(question);
  if (parts.length > LIMITS.parts) return failed([[true, "parts", "tooManyParts", LIMITS.parts]]);
  return parts.flatMap(({ answer, keywords = [], wrong = [], prompt = "" }, at) =>
    [
      ...failed([
        [answer.trim() === "", "parts", "emptyPart", LIMITS.answer],
        [tooLong(answer) || tooLong(prompt), "parts", "answerTooLong", LIMITS.answer],
      ]),
      ...problemsWithEntries(keywords, wrong),
    ].map(({ code, values }) => ({ field: "parts", code, values: { ...values, number: at + 1 } })),
  );
}

/** Every reason why a question cannot be stored. An empty list means that it can. */
export function problemsWith(question: QuestionContent, longQuestions: boolean): QuestionProblem[] {
  const { text, answer, keywords, wrong, note, picture, marks = 1 } = question;
  const rules = rulesOf(question);
  const textLimit = questionTextLimit(longQuestions);
  const answerLimit = rules.input === "writing" ? LIMITS.writing : LIMITS.answer;
  const areMarksSound = Number.isInteger(marks) && marks >= 1 && marks <= LIMITS.marks;
  const alt = picture?.alt ?? "";
  return [
    ...failed([
      [text.trim() === "", "text", "noText", textLimit],
      [isLongerThan(text, textLimit), "text", "textTooLong", textLimit],
    ]),
    ...rules.problems(question),
    ...failed([[isLongerThan(answer, answerLimit), "answer", "answerTooLong", answerLimit]]),
    ...problemsWithParts(question),
    ...problemsWithEntries(keywords, wrong),
    ...failed([
      [!areMarksSound, "marks", "marksOutOfRange", LIMITS.marks],
      [isLongerThan(note, LIMITS.note), "note", "noteTooLong", LIMITS.note],
      [isLongerThan(alt, LIMITS.pictureAlt), "picture", "altTooLong", LIMITS.pictureAlt],
    ]),
  ];
}

export function isLong(question: QuestionContent): boolean {
  return isLongerThan(question.text, LIMITS.questionText);
}

/** Equal for two wordings that a player would take for the same question. */
export function repeatKey(text: string): string {
  return foldText(text).replace(/[ ?.!]{1,5}$/, "");
}

/** Equal for a question and its copy. The answer counts, as two pictures may share a text. */
export function sameQuestionKey(question: QuestionContent): string {
  return `${repeatKey(question.text)}\n${foldText(keyOf(question))}`;
}
