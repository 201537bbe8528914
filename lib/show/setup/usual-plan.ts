import type { QuizKind } from "@/lib/quiz/quiz";
import { EASY_PACK_ID } from "./general";
import type { OfferedQuiz } from "./offered-quiz";
import { SHOW } from "./plan";
import type { ShowPlan } from "./plan";

/** Starter packs are long enough for any game, so they are the safest default. */
export function usualQuizId(quizzes: OfferedQuiz[], kind: QuizKind, language: string): string {
  const fitness = (quiz: OfferedQuiz): number =>
    Number(quiz.kind === kind) * 8 +
    Number(quiz.isPack) * 4 +
    Number(quiz.id !== EASY_PACK_ID) * 2 +
    Number(quiz.language === language);
  return quizzes.toSorted((one, other) => fitness(other) - fitness(one))[0]?.id ?? "";
}

/** The plan that set-up opens with, with nobody seated. `wanted` is the quiz of "Play this". */
export function usualPlan(
  quizzes: OfferedQuiz[],
  language: string,
  wanted?: OfferedQuiz,
): ShowPlan {
  return {
    contenders: [],
    generalQuizId:
      wanted?.kind === "general" ? wanted.id : usualQuizId(quizzes, "general", language),
    seconds: SHOW.usualSeconds,
  };
}

/** An earlier game's plan, with the usual quiz in place of any that can no longer be played. */
export function planAgain(earlier: ShowPlan, quizzes: OfferedQuiz[], language: string): ShowPlan {
  const still = (quizId: string, kind: QuizKind): string =>
    quizzes.some(({ id }) => id === quizId) ? quizId : usualQuizId(quizzes, kind, language);
  return {
    ...earlier,
    contenders: earlier.contenders.map((one) => ({
      ...one,
      quizId: still(one.quizId, "special"),
      generalQuizId: one.generalQuizId && still(one.generalQuizId, "general"),
    })),
    generalQuizId: still(earlier.generalQuizId, "general"),
  };
}
