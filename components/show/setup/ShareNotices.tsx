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

export function sharesOf(plan: ShowPlan, quizzes: OfferedQuiz[]): Share[] {
  const quizOfRound = quizOfEachRound(plan);
  return quizzes
    .filter(({ id }) => quizOfRound.includes(id))
    .map((quiz) => {
      const rounds = roundsOn(quiz.id, quizOfRound);
      return { quiz, rounds, share: questionsPerRound(quiz.questionCount, rounds) };
    });
}

function ShareNotice({ quiz, rounds, share }: Share): ReactElement | null {
  const t = useTranslations("setup");
  const { name, questionCount: count, leftOut = 0 } = quiz;
  if (count === 0 && leftOut > 0)
    return <Notice tone="bad">{t("noneSuit", { quiz: name })}</Notice>;
  if (share >= SHOW.comfortableShare && leftOut === 0) return null;
  return (
    <Notice tone={share === 0 ? "bad" : "warn"}>
      {leftOut > 0 && `${t("leftOut", { quiz: name, count: leftOut })} `}
      {share === 0
        ? t("refusals.emptyShare", { quiz: name, count, rounds })
        : share < SHOW.comfortableShare && t("smallShare", { quiz: name, share })}
    </Notice>
  );
}

/** Says where a chosen quiz has fewer questions for the show than the contenders may expect. */
export function ShareNotices({ shares }: { shares: Share[] }): ReactElement[] {
  return shares.map((share) => <ShareNotice key={share.quiz.id} {...share} />);
}
