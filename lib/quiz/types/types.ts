import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent, QuestionType } from "@/lib/quiz/quiz";
import { choices } from "./choices/choices";
import { gaps } from "./gaps/gaps";
import { match } from "./match/match";
import { open } from "./open/open";
import { order } from "./order/order";
import { points } from "./points/points";
import type { TypeRules } from "./type";
import { typed } from "./typed/typed";

const TYPES: Record<QuestionType, TypeRules> = { typed, gaps, points, open, choices, order, match };

export function rulesOf(question: Pick<QuestionContent, "type">): TypeRules {
  return TYPES[typeOf(question)];
}

/** Whether it is answered in one line, which the judge marks as a whole. */
export function hasOneLine(question: Pick<QuestionContent, "type">): boolean {
  return rulesOf(question).drafting.holds.includes("scheme");
}

export function marksOf(question: QuestionContent): number {
  return question.marks ?? rulesOf(question).usualMarks(question);
}

export function totalMarks(questions: QuestionContent[]): number {
  return questions.reduce((sum, question) => sum + marksOf(question), 0);
}

/** A question's answer in words, whatever its type. */
export function keyOf(question: QuestionContent): string {
  return rulesOf(question).key(question);
}

/** The questions that suit a clock, each as a typed one. The quiz show and races ask only these. */
export function againstClock<Content extends QuestionContent>(questions: Content[]): Content[] {
  // `asTyped` keeps the fields that it does not know, such as an id.
  return questions.flatMap((one) => (rulesOf(one).asTyped?.(one) as Content | undefined) ?? []);
}
