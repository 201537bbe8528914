"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Link } from "@/components/ui/Link";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import type { StoredClass } from "@/lib/server/school/classes/classes";
import styles from "./Classes.module.css";

const PAGES = ["pupils", "markbook", "cards"] as const;

interface Props {
  own: StoredClass;
  page: (typeof PAGES)[number];
  children: ReactNode;
}

/** A class's name, and the ways between its pages. */
export function ClassFrame({ own, page, children }: Props): ReactElement {
  const t = useTranslations("classes");
  return (
    <AuthorPage className={styles.page}>
      <header className={classes(styles.head, "screen-only")}>
        <div className={styles.named}>
          <LinkButton tone="quiet" icon="back" href={CLASSES_PATH} aria-label={t("all")} />
          <h1>{own.name}</h1>
        </div>
        <LinkButton tone="primary" icon="play" href={`/quizmaster/rooms/new?class=${own.id}`}>
          {t("openRoom")}
        </LinkButton>
        <nav aria-label={own.name}>
          {PAGES.map((one) => (
            <Link
              key={one}
              href={`${CLASSES_PATH}/${own.id}${one === "pupils" ? "" : `/${one}`}`}
              aria-current={one === page ? "page" : undefined}
            >
              {t(`pages.${one}`)}
            </Link>
          ))}
        </nav>
      </header>
      {children}
    </AuthorPage>
  );
}
