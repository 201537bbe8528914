"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import styles from "./Doorway.module.css";

interface Props {
  above?: string;
  title: string;
  children: ReactNode;
}

/** The frame of every screen on the way into a room. */
export function Doorway({ above, title, children }: Props): ReactElement {
  const t = useTranslations("common");
  return (
    <div data-theme="studio" className={styles.doorway}>
      <nav className={styles.tools}>
        <LinkButton href="/" tone="quiet" icon="home" aria-label={t("home")} />
        <LanguageSwitch />
      </nav>
      <main className={styles.main}>
        <header>
          {above && <p dir="auto">{above}</p>}
          <h1 dir="auto">{title}</h1>
        </header>
        {children}
      </main>
    </div>
  );
}
