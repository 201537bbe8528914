"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkToSend } from "@/components/account/LinkToSend";
import { LibraryLink } from "@/components/authoring/library/LibraryLink";
import { LinkButton } from "@/components/ui/Button";
import { sharedQuizPath } from "@/lib/account/links";
import styles from "./Sharing.module.css";
import { SharingForm } from "./SharingForm";
import type { SharingAction } from "./SharingForm";

interface Props {
  quizId: string;
  /** Undefined while the quiz has no link. */
  token: string | undefined;
  addresses: string[];
  change: SharingAction;
}

export function ShareLink({ quizId, token, addresses, change }: Props): ReactElement {
  const t = useTranslations("sharing.give");
  return (
    <>
      {token && <LinkToSend path={sharedQuizPath(token)} addresses={addresses} />}
      <p role="status" className={styles.aside}>
        {t(token ? "shared" : "notShared")}
      </p>
      <div className={styles.ways}>
        <SharingForm
          action={change}
          fields={{ quizId, wanted: token ? "none" : "link" }}
          button={
            token
              ? { icon: "cross", children: t("withdraw") }
              : { tone: "primary", icon: "link", children: t("make") }
          }
        />
        <nav aria-label={t("onwards")}>
          <LibraryLink tone="quiet" icon="back">
            {t("library")}
          </LibraryLink>
          <LinkButton tone="quiet" icon="edit" href={`/quizmaster/quiz/${quizId}`}>
            {t("quiz")}
          </LinkButton>
        </nav>
      </div>
    </>
  );
}
