"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { FilePage } from "@/components/authoring/FilePage";
import styles from "./Export.module.css";
import { FormatCard } from "./FormatCard";
import type { Offer } from "./FormatCard";

interface Props {
  /** Undefined for the whole library. */
  quiz?: { id: string; name: string };
  quizCount: number;
  questionCount: number;
  offers: Offer[];
}

export function ExportPage({ quiz, quizCount, questionCount, offers }: Props): ReactElement {
  const t = useTranslations("exporting");
  const address = quiz ? `/api/quizzes/${quiz.id}/download` : "/api/library/download";
  const lead = quiz ? "lead" : quizCount > 0 ? "leadOfLibrary" : "emptyLibrary";
  return (
    <FilePage
      quizId={quiz?.id}
      title={quiz ? t("titleOf", { name: quiz.name }) : t("titleOfLibrary")}
      lead={t(lead, { quizzes: quizCount, questions: questionCount })}
    >
      {quizCount > 0 && (
        <div className={styles.cards}>
          {offers.map((offer) => (
            <FormatCard key={offer.format} offer={offer} href={`${address}?as=${offer.format}`} />
          ))}
        </div>
      )}
    </FilePage>
  );
}
