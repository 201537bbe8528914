import type { Refusal } from "@/lib/common/result";
import { LIMITS, questionTextLimit } from "./limits";
import type { QuestionContent } from "./quiz";
import { foldText, isLongerThan } from "./text";

export type QuestionProblemCode =
  | "noText"
  | "textTooLong"
  | "noAnswer"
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

/** Every reason why a question cannot be stored. An empty list means that it can. */
export function problemsWith(question: QuestionContent, longQuestions: boolean): QuestionProblem[] {
  const { text, answer, keywords, wrong, note, picture } = question;
  const textLimit = questionTextLimit(longQuestions);
  const tooLong = (entry: string): boolean => isLongerThan(entry, LIMITS.answer);
  const checks: [boolean, QuestionProblem["field"], QuestionProblemCode, number][] = [
    [text.trim() === "", "text", "noText", textLimit],
    [isLongerThan(text, textLimit), "text", "textTooLong", textLimit],
    [answer.trim() === "", "answer", "noAnswer", LIMITS.answer],
    [tooLong(answer), "answer", "answerTooLong", LIMITS.answer],
    [keywords.length > LIMITS.keywords, "keywords", "tooManyKeywords", LIMITS.keywords],
    [keywords.some(tooLong), "keywords", "keywordTooLong", LIMITS.answer],
    [wrong.length > LIMITS.wrongAnswers, "wrong", "tooManyWrong", LIMITS.wrongAnswers],
    [wrong.some(tooLong), "wrong", "wrongTooLong", LIMITS.answer],
    [isLongerThan(note, LIMITS.note), "note", "noteTooLong", LIMITS.note],
    [
      isLongerThan(picture?.alt ?? "", LIMITS.pictureAlt),
      "picture",
      "altTooLong",
      LIMITS.pictureAlt,
    ],
  ];
  return checks
    .filter(([failed]) => failed)
    .map(([, field, code, limit]) => ({ field, code, values: { limit } }));
}

export function isLong(question: QuestionContent): boolean {
  return isLongerThan(question.text, LIMITS.questionText);
}

/** Equal for two wordings that a player would take for the same question. */
export function repeatKey(text: string): string {
  return foldText(text).replace(/[ ?.!]{1,5}$/, "");
}

/** Equal for a question and its copy. The answer counts, as two pictures may share a text. */
export function sameQuestionKey({ text, answer }: QuestionContent): string {
  return `${repeatKey(text)}\n${foldText(answer)}`;
}
