"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { LinkButton } from "@/components/ui/Button";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import styles from "./TransferPage.module.css";

interface Props {
  /** Undefined for the whole library. */
  quizId: string | undefined;
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of importing and of exporting, with the way back to what they are about. */
export function TransferPage({ quizId, title, lead, children }: Props): ReactElement {
  const t = useTranslations("common");
  return (
    <AuthorPage>
      <div className={styles.top}>
        <LinkButton
          href={quizId ? `/quizmaster/quiz/${quizId}` : LIBRARY_PATH}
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
