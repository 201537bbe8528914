"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import styles from "./Frame.module.css";

interface Props {
  /** Absent where the way back is home. */
  back?: { href: string; label: string };
  tools?: ReactNode;
  children: ReactNode;
}

export function Frame({ back, tools, children }: Props): ReactElement {
  const t = useTranslations("common");
  return (
    <main className={styles.page}>
      <div className={classes(styles.tools, "screen-only")}>
        <LinkButton
          href={back?.href ?? "/"}
          tone="quiet"
          icon={back ? "back" : "home"}
          aria-label={back?.label ?? t("home")}
        />
        <LanguageSwitch />
        <div className={styles.actions}>{tools}</div>
      </div>
      {children}
    </main>
  );
}
