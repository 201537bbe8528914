"use client";

import { useEffect, useRef, useState } from "react";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useSkippable } from "@/components/play/input/useSkippable";
import { classes } from "@/components/ui/classes";
import { LOCALE_NAMES } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import { Flag } from "./Flags";
import styles from "./Opening.module.css";
import { Peg } from "@/components/mastermind/board/Peg";

const FLAGS: Locale[] = ["nb", "en"];

export function Opening(props: {
  onChoose?: (locale: Locale) => void;
  children?: ReactNode;
}): ReactElement {
  const { onChoose, children } = props;
  const t = useTranslations("mastermind");
  const locale = useLocale();
  const flags = useRef<HTMLDivElement>(null);
  useSkippable();
  useEffect(() => flags.current?.querySelector<HTMLElement>(`[lang=${locale}]`)?.focus(), [locale]);

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const buttons = [...(flags.current?.querySelectorAll("button") ?? [])];
    if (key === "ArrowLeft" || key === "ArrowUp") buttons[0]?.focus();
    if (key === "ArrowRight" || key === "ArrowDown") buttons[1]?.focus();
  };
  return (
    <div
      className={classes(styles.opening, onChoose && styles.arriving)}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div className={styles.pegs}>
        {[0, 2, 1, 3].map((colour) => (
          <Peg key={colour} colour={colour} />
        ))}
      </div>
      <h1>{t("name")}</h1>
      <p>{t("opening.since")}</p>
      <div ref={flags} role="group" aria-label={t("opening.choose")} className={styles.flags}>
        {FLAGS.map((flag) => (
          <button key={flag} type="button" lang={flag} onClick={() => onChoose?.(flag)}>
            <Flag locale={flag} />
            {LOCALE_NAMES[flag]}
          </button>
        ))}
      </div>
      <p>{t("opening.choose")}</p>
      {children}
    </div>
  );
}

/** Shows the opening screen over the board, and dissolves it. */
export function Dissolve(): ReactElement | null {
  const [gone, setGone] = useState(false);
  // A reload must not bring it back.
  useEffect(() => history.replaceState(null, "", location.pathname), []);
  if (gone) return null;
  return (
    <div inert className={styles.dissolve} onAnimationEnd={() => setGone(true)}>
      <Opening />
    </div>
  );
}
