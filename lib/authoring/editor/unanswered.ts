import type { Unanswered } from "@/lib/quiz/unanswered";
import type { Edit, EditedQuiz } from "./edit";

export function waitingIn({ unanswered = [] }: EditedQuiz): Unanswered[] {
  return unanswered.filter(({ isClosed }) => !isClosed);
}

export function waitingFor(quiz: EditedQuiz, questionId: string): Unanswered | undefined {
  return waitingIn(quiz).find(({ id }) => id === questionId);
}

/** The drafts once an edit has left the quiz with `questions`. Each keeps its place among them. */
export function unansweredAfter(
  quiz: EditedQuiz,
  edit: Extract<Edit, { questionId: string }>,
  questions: EditedQuiz["questions"],
): EditedQuiz["unanswered"] {
  const isIt = ({ id }: { id: string }): boolean => id === edit.questionId;
  const [from, to] = [quiz.questions.findIndex(isIt), questions.findIndex(isIt)];
  const own = quiz.unanswered?.findIndex(isIt) ?? -1;
  const isMoved = from !== to || (edit.kind === "reorder" && to >= 0);
  return quiz.unanswered?.map((draft, index) => {
    const left = isMoved && from >= 0 && from < draft.at ? draft.at - 1 : draft.at;
    const isBehind = edit.kind === "complete" ? index > own : left > to;
    const placed = { ...draft, at: isMoved && to >= 0 && isBehind ? left + 1 : left };
    if (index !== own) return placed;
    if (edit.kind === "reopen") return { ...placed, isClosed: to >= 0 };
    const closes = edit.kind === "dismiss" || (edit.kind === "complete" && to >= 0);
    return closes ? { ...placed, isClosed: true } : placed;
  });
}
