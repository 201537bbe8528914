"use client";

import { useEffect, useEffectEvent } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { playNotes } from "@/components/play/sound/sound";
import { Chair } from "@/components/show/Chair";
import styles from "./Title.module.css";
import { SIGNATURE } from "@/components/show/tunes";

const TITLE_MS = 4800;

/** The opening: the lamp comes up to the signature tune. Any key or tap ends it. */
export function Title({ onDone }: { onDone: () => void }): ReactElement {
  const t = useTranslations("setup");
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    const fadeOut = playNotes(SIGNATURE);
    const timer = setTimeout(() => finish(), TITLE_MS);
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // The key that skips must not also be typed into the form that follows.
      if (event.key.length === 1 || event.key === "Enter") event.preventDefault();
      finish();
    };
    document.addEventListener("keydown", onKey);
    return () => {
      fadeOut();
      clearTimeout(timer);
      document.removeEventListener("keydown", onKey);
    };
  }, []);

  return (
    <main data-theme="studio" className={styles.title} onClick={onDone}>
      <Chair className={styles.chair} />
      <div className={styles.words}>
        <h1>{t("title")}</h1>
        <p>{t("strapline")}</p>
      </div>
      <button type="button" className={styles.skip}>
        {t("skip")}
      </button>
    </main>
  );
}
