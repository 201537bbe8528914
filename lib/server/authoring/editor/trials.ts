import type { Trial } from "@/lib/authoring/editor/schema";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { askedIn } from "@/lib/judge/asked";
import type { Judgement } from "@/lib/judge/verdict";
import { LIMITS } from "@/lib/quiz/limits";
import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import type { Marking } from "@/lib/quiz/quiz";
import { isLongerThan } from "@/lib/quiz/text";
import type { Database } from "@/lib/server/database";
import { mark, withJudge } from "@/lib/server/judge/marking";
import { listQuestions } from "@/lib/server/quiz/questions";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";

export type TrialResult = Result<Record<Marking, Judgement>, QuestionProblemCode>;

/** The judgement that a player of this quiz would get under each marking. Nothing is stored. */
export async function tryAnswer(
  db: Database,
  quiz: StoredQuiz,
  trial: Trial,
): Promise<TrialResult> {
  const { questionId, content, typed } = trial;
  if (isLongerThan(typed, LIMITS.answer)) return refuse("answerTooLong", { limit: LIMITS.answer });
  const [problem] = problemsWith(content, true);
  if (problem) return refuse(problem.code, problem.values);

  const otherAnswers = listQuestions(db, quiz.id)
    .filter((other) => other.id !== questionId)
    .map((other) => other.answer);
  const asked = { ...askedIn(content, quiz.language), otherAnswers };
  const judgeAll = (): TrialResult =>
    ok({
      classic: mark(asked, typed, "classic"),
      standard: mark(asked, typed, "standard"),
      forgiving: mark(asked, typed, "forgiving"),
    });
  return withJudge(judgeAll);
}
