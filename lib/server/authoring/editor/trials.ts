import type { Trial } from "@/lib/authoring/editor/schema";
import { seededRandom } from "@/lib/common/random";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { askedIn } from "@/lib/judge/asked";
import type { Judgement } from "@/lib/judge/verdict";
import { RULES, verdictOf } from "@/lib/play/marks/grade";
import { rulingsFor } from "@/lib/play/marks/kept";
import { markUnruled } from "@/lib/play/marks/marking";
import type { MarkedResponse } from "@/lib/play/marks/outcome";
import { answersIn, respondTo } from "@/lib/play/marks/responding";
import type { ResponseRefusal } from "@/lib/play/marks/responding";
import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import type { Marking } from "@/lib/quiz/quiz";
import { hasOneLine, rulesOf } from "@/lib/quiz/types/types";
import type { Database } from "@/lib/server/database";
import { mark, withJudge } from "@/lib/server/judge/marking";
import { listQuestions } from "@/lib/server/quiz/questions";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { keptWith } from "@/lib/server/school/kept/recalling";

export interface Tried {
  outcome: MarkedResponse;
  /** For an answer typed in one line: the judgement under each marking. */
  judgements?: Record<Marking, Judgement>;
}

export type TrialResult = Result<Tried, QuestionProblemCode | ResponseRefusal>;

/** What a player of this quiz would get for an answer. Nothing is stored. */
export async function tryAnswer(
  db: Database,
  quiz: StoredQuiz,
  { questionId, content, typed }: Trial,
  /** With this, the answer is marked as in that author's next room, by their kept rulings too. */
  authorId?: string,
): Promise<TrialResult> {
  const [problem] = problemsWith(content, true);
  if (problem) return refuse(problem.code, problem.values);

  const { language, marking } = quiz;
  const otherAnswers = answersIn(listQuestions(db, quiz.id).filter(({ id }) => id !== questionId));
  const dealt = rulesOf(content).deal(content, seededRandom(0));
  const choices = dealt.length > 0 ? dealt : undefined;
  const kept = authorId && questionId ? keptWith(db, authorId, { ...content, id: questionId }) : [];
  const marker = { judge: mark, marking, language, otherAnswers, kept };
  return withJudge((): TrialResult => {
    const response = respondTo({ ...content, choices }, [typed].flat(), marker);
    if (!response.ok) return response;
    const outcome = markUnruled(response.value);
    if (choices || !hasOneLine(content)) return ok({ outcome });
    const { grade, typed: text } = outcome;
    const asked = {
      ...askedIn(content, language),
      otherAnswers,
      ...rulingsFor(content, kept, text),
    };
    const asKept = { verdict: verdictOf(grade), close: false, rule: RULES.kept };
    const under = (one: Marking): Judgement =>
      grade.rule === RULES.kept ? asKept : mark(asked, text, one);
    const judgements = {
      classic: under("classic"),
      standard: under("standard"),
      forgiving: under("forgiving"),
    };
    return ok({ outcome, judgements });
  });
}
