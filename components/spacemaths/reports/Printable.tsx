"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import styles from "./Printable.module.css";

/** A sheet to print, under a way back. */
export function Printable({ back, children }: { back: string; children: ReactNode }): ReactElement {
  const t = useTranslations();
  return (
    <main>
      <div className={classes(styles.tools, "screen-only")}>
        <LinkButton href={back} icon="back">
          {t("common.back")}
        </LinkButton>
        <PrintButton />
      </div>
      <PrintSheet footer={t("spacemaths.name")}>{children}</PrintSheet>
    </main>
  );
}
