"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import styles from "./ResultsSheet.module.css";
import { useGuarded } from "./input/useGuarded";

interface Props {
  footer: string;
  /** Stands beside the print button. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A whole page of results to print, under the way home. */
export function ResultsSheet({ footer, action, className, children }: Props): ReactElement {
  const t = useTranslations("common");
  const guarded = useGuarded("results");
  return (
    <main className={classes(styles.page, className)} {...guarded}>
      <nav className={classes(styles.tools, "screen-only")}>
        <LinkButton href="/" tone="quiet" icon="home" aria-label={t("home")} />
        <LanguageSwitch />
        <div className={styles.actions}>
          {action}
          <PrintButton />
        </div>
      </nav>
      <PrintSheet footer={footer}>{children}</PrintSheet>
    </main>
  );
}
