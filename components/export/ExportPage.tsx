"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { LIBRARY_PATH } from "@/lib/account/next-path";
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
  const common = useTranslations("common");
  const address = quiz ? `/api/quizzes/${quiz.id}/download` : "/api/library/download";
  const lead = quiz ? "lead" : quizCount > 0 ? "leadOfLibrary" : "emptyLibrary";
  return (
    <main className={styles.page}>
      <div className={styles.top}>
        <LinkButton
          href={quiz ? `/quizmaster/quiz/${quiz.id}` : LIBRARY_PATH}
          tone="quiet"
          icon="back"
          aria-label={common("back")}
        />
        <div>
          <h1>{quiz ? t("titleOf", { name: quiz.name }) : t("titleOfLibrary")}</h1>
          <p>{t(lead, { quizzes: quizCount, questions: questionCount })}</p>
        </div>
      </div>
      {quizCount > 0 && (
        <div className={styles.cards}>
          {offers.map((offer) => (
            <FormatCard key={offer.format} offer={offer} href={`${address}?as=${offer.format}`} />
          ))}
        </div>
      )}
    </main>
  );
}
