"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Notice } from "@/components/ui/Notice";
import { questionsPerRound, quizOfEachRound, roundsOn, SHOW } from "@/lib/show/setup/plan";
import type { ShowPlan } from "@/lib/show/setup/plan";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";

export interface Share {
  quiz: OfferedQuiz;
  rounds: number;
  share: number;
}

export function smallShares(plan: ShowPlan, quizzes: OfferedQuiz[]): Share[] {
  const quizOfRound = quizOfEachRound(plan);
  return quizzes
    .filter(({ id }) => quizOfRound.includes(id))
    .map((quiz) => {
      const rounds = roundsOn(quiz.id, quizOfRound);
      return { quiz, rounds, share: questionsPerRound(quiz.questionCount, rounds) };
    })
    .filter(({ share }) => share < SHOW.comfortableShare);
}

export function ShareNotices({ shares }: { shares: Share[] }): ReactElement[] {
  const t = useTranslations("setup");
  return shares.map(({ quiz, rounds, share }) =>
    share === 0 ? (
      <Notice key={quiz.id} tone="bad">
        {t("refusals.emptyShare", { quiz: quiz.name, count: quiz.questionCount, rounds })}
      </Notice>
    ) : (
      <Notice key={quiz.id} tone="warn">
        {t("smallShare", { quiz: quiz.name, share })}
      </Notice>
    ),
  );
}
