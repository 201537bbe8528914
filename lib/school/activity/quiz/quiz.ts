import { firstScriptSchema } from "@/lib/play/marks/first-release";
import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import type { Script } from "@/lib/play/marks/script";
import { itemsOf } from "@/lib/school/activity/drawing";
import { clockOf } from "@/lib/school/activity/timekeeping";
import type { Activity } from "@/lib/school/activity/activity";
import type { QuizTask } from "@/lib/school/activity/task";
import type { QuizAttempt, AttemptMove, AttemptSetup } from "./attempt";
import { dealAttempt } from "./deal";
import { viewQuiz } from "./view";
import type { QuizView } from "./view";

/** Whether the teacher has counted or accepted a late response. More time must not undo that. */
function isLateKept(last: Outcome | undefined): boolean {
  if (!last || !isResponse(last) || !last.cameLate) return false;
  return last.kind !== "late" || last.grade.marks > 0;
}

export const quizActivity: Activity<QuizTask, AttemptSetup, QuizAttempt, AttemptMove, QuizView> = {
  facts: { kind: "quiz", isJudged: true, canBeTimed: true, isRound: true, explainsAtOnce: false },
  itemMarks: ({ questions }) => questions,
  items: itemsOf,
  planOf: ({ quizIds, questions }) => ({ kind: "quiz", quizIds, count: questions.length }),
  dealAttempt,
  progress(attempt, _task, now) {
    const { round } = attempt;
    const endReason = round.clock.status === "over" ? round.clock.reason : undefined;
    return { script: round, endReason, clock: clockOf(round, attempt, now) };
  },
  // Checking a current summary would take longer than all the rest of a markbook.
  scriptIn: (summary) =>
    Array.isArray(summary) ? firstScriptSchema.parse(summary) : (summary as Script),
  moveFor: (order, outcomes) => ({ type: "order", order, keepsLate: isLateKept(outcomes.at(-1)) }),
  isAnswer: ({ type }) => type === "answer" || type === "choose",
  view: ({ round }, outcomes, disclosure, now) => viewQuiz(round, outcomes, disclosure, now),
};
