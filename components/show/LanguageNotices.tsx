"use client";

import type { ReactElement } from "react";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { Notice } from "@/components/ui/Notice";
import { localeForTag } from "@/lib/i18n/locales";
import { quizOfEachRound } from "@/lib/show/plan";
import type { ShowPlan } from "@/lib/show/plan";
import type { OfferedQuiz } from "@/lib/show/usual-plan";

/** Names the chosen quizzes that are in another language than the page, a notice a language. */
export function LanguageNotices(props: { plan: ShowPlan; quizzes: OfferedQuiz[] }): ReactElement[] {
  const t = useTranslations("setup");
  const format = useFormatter();
  const locale = useLocale();
  const chosen = quizOfEachRound(props.plan);
  const foreign = props.quizzes.filter(
    ({ id, language }) =>
      chosen.includes(id) && language !== "und" && localeForTag(language) !== locale,
  );
  const languageOf = ({ language }: OfferedQuiz): string => localeForTag(language) ?? "other";
  return [...new Set(foreign.map(languageOf))].map((language) => {
    const names = foreign
      .filter((quiz) => languageOf(quiz) === language)
      .map(({ name }) => t("quoted", { name }));
    return (
      <Notice key={language} tone="warn">
        {t("otherLanguage", { quizzes: format.list(names), count: names.length, language })}
      </Notice>
    );
  });
}
