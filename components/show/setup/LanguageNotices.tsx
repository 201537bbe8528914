"use client";

import type { ReactElement } from "react";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { Notice } from "@/components/ui/Notice";
import { localeForTag } from "@/lib/i18n/locales";
import { EASY_PACK_ID } from "@/lib/show/setup/general";
import type { FilledSeat } from "@/lib/show/setup/seating";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";
import { languageWord } from "./language-word";

/**
 * Names the chosen quizzes that are in another language than their contender's, which is the
 * page's unless they have their own. The easy pack has a notice of its own.
 */
export function LanguageNotices(props: {
  seats: FilledSeat[];
  quizzes: OfferedQuiz[];
}): ReactElement[] {
  const t = useTranslations("setup");
  const format = useFormatter();
  const locale = useLocale();
  const isForeignTo = (seat: FilledSeat, { id, language }: OfferedQuiz): boolean =>
    [seat.quizId, seat.generalQuizId].includes(id) &&
    localeForTag(language) !== (seat.language ?? locale);
  const foreign = props.quizzes
    .filter(({ id, language }) => id !== EASY_PACK_ID && language !== "und")
    .filter((quiz) => props.seats.some((seat) => isForeignTo(seat, quiz)));
  const languageOf = ({ language }: OfferedQuiz): string => languageWord(language);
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
