"use client";

import type { ReactElement } from "react";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { spokenLanguage, useHasVoice } from "@/components/play/round/useHasVoice";
import { Notice } from "@/components/ui/Notice";
import { freshCount } from "@/lib/show/setup/freshness";
import { EASY_PACK_ID } from "@/lib/show/setup/general";
import type { FilledSeat } from "@/lib/show/setup/seating";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";
import { languageWord } from "./language-word";

interface Props {
  seats: FilledSeat[];
  /** What each seat is called, guests included. */
  names: string[];
  quizzes: OfferedQuiz[];
  /** A question master does the reading, so a missing voice needs no warning. */
  withMaster: boolean;
}

function VoiceNotice({ language }: { language: string }): ReactElement | null {
  const t = useTranslations("setup");
  if (useHasVoice(language)) return null;
  return <Notice tone="warn">{t("noVoice", { language: languageWord(language) })}</Notice>;
}

/** What will not be as the contenders expect: repeats, a language, a missing voice. */
export function SeatNotices({ seats, names, quizzes, withMaster }: Props): ReactElement {
  const t = useTranslations("setup");
  const format = useFormatter();
  const locale = useLocale();
  const plays = (seat: FilledSeat, { id }: OfferedQuiz): boolean =>
    seat.quizId === id || seat.generalQuizId === id;
  const whose = (holds: (seat: FilledSeat) => boolean): string[] =>
    names.filter((_, at) => seats[at] && holds(seats[at]));

  const repeats = quizzes.flatMap((quiz) => {
    const who = whose((seat) => plays(seat, quiz) && freshCount(quiz, quizzes, seat.regular) === 0);
    return who.length > 0 && quiz.questionCount > 0 ? [{ quiz, who }] : [];
  });
  const easy = quizzes.find(({ id }) => id === EASY_PACK_ID);
  const abroad = whose(
    (seat) =>
      !!easy && plays(seat, easy) && (seat.language ?? locale) !== languageWord(easy.language),
  );
  const spoken = quizzes
    .filter((quiz) => seats.some((seat) => seat.helps.includes("readAloud") && plays(seat, quiz)))
    .map(({ language }) => spokenLanguage(language, locale));

  return (
    <>
      {repeats.map(({ quiz, who }) => (
        <Notice key={quiz.id} tone="warn">
          {t("runOut", { names: format.list(who), count: who.length, quiz: quiz.name })}
        </Notice>
      ))}
      {easy && abroad.length > 0 && (
        <Notice tone="warn">
          {t("easyAbroad", { names: format.list(abroad), language: languageWord(easy.language) })}
        </Notice>
      )}
      {!withMaster &&
        [...new Set(spoken)].map((language) => <VoiceNotice key={language} language={language} />)}
    </>
  );
}
