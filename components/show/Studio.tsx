"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { useGuarded } from "@/components/play/input/useGuarded";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Chair } from "./Chair";
import styles from "./Studio.module.css";

interface Props {
  /** `call` shows the chair even on a phone; `play` gives a phone's whole screen to the round. */
  scene: "form" | "call" | "play" | "scores";
  children: ReactNode;
}

/** The set that every screen of the show stands on. */
export function Studio({ scene, children }: Props): ReactElement {
  const t = useTranslations("common");
  // Forms and rounds are not guarded here: typing must not wait, and their buttons have guards.
  const guarded = useGuarded(scene === "call" || scene === "scores" ? scene : undefined);
  return (
    <div data-theme="studio" className={classes(styles.studio, styles[scene])} {...guarded}>
      <Chair className={styles.chair} />
      <nav className={styles.tools}>
        <LinkButton href="/" tone="quiet" icon="home" aria-label={t("home")} />
        <MuteSwitch />
        {scene === "form" && <LanguageSwitch />}
      </nav>
      <main className={styles.main}>{children}</main>
    </div>
  );
}
