"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useLibraryPlace } from "./library/place";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { LinkButton } from "@/components/ui/Button";
import styles from "./FilePage.module.css";

interface Props {
  /** Undefined for the whole library. */
  quizId: string | undefined;
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of importing and of exporting, with the way back to what they are about. */
export function FilePage({ quizId, title, lead, children }: Props): ReactElement {
  const t = useTranslations("common");
  const library = useLibraryPlace();
  return (
    <AuthorPage>
      <div className={styles.top}>
        <LinkButton
          href={quizId ? `/quizmaster/quiz/${quizId}` : library}
          tone="quiet"
          icon="back"
          aria-label={t("back")}
        />
        <div>
          <h1>{title}</h1>
          <p>{lead}</p>
        </div>
      </div>
      {children}
    </AuthorPage>
  );
}
