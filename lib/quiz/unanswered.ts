import { typeOf } from "./quiz";
import type { QuestionContent } from "./quiz";
import { countGaps } from "./types/gaps/gap-text";

/** What authors know as a draft: a question that waits for its answer. Its options are `wrong`. */
export interface Unanswered {
  /** The id that it will have as a question. */
  id: string;
  content: QuestionContent;
  /** How many of the quiz's questions stand before it. */
  at: number;
}

export function isUnanswered(question: QuestionContent): boolean {
  return typeOf(question) === "typed" && question.answer.trim() === "";
}

/** The options to pick the answer from. There are none if it has to be typed. */
export function optionsOf({ wrong }: QuestionContent): string[] {
  return wrong.length > 1 ? wrong : [];
}

/** How many answers complete it: one, or one for each of several gaps. */
export function answerCountOf(draft: QuestionContent): number {
  return optionsOf(draft).length > 0 ? 1 : Math.max(1, countGaps(draft.text));
}

/** A question that was written with options shows them, since others may be right too. */
export function withAnswers(draft: QuestionContent, typed: string[]): QuestionContent {
  const answers = typed.map((answer) => answer.trim());
  if (answers.length > 1) {
    const parts = answers.map((answer) => ({ answer }));
    return { ...withoutScheme(draft), type: "gaps", parts };
  }
  const [answer = ""] = answers;
  const wrong = draft.wrong.filter((option) => option !== answer);
  return { ...draft, answer, wrong, showChoices: draft.showChoices || optionsOf(draft).length > 0 };
}

export function markedByHand(draft: QuestionContent): QuestionContent {
  return { ...withoutScheme(draft), type: "open" };
}

function withoutScheme({ markAs, form, ...draft }: QuestionContent): QuestionContent {
  return { ...draft, keywords: [], wrong: [], showChoices: false };
}
