"use client";

import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "./ColourBar.module.css";
import { digitFor } from "./colours";
import { Peg } from "./Peg";
import { useColourNames } from "./useColourNames";

interface Props {
  colours: number;
  marked: number | undefined;
  /** Absent when there is no row to fill. */
  handlesFor: ((colour: number) => ComponentProps<"button">) | undefined;
}

export function ColourBar({ colours, marked, handlesFor }: Props): ReactElement {
  const t = useTranslations("mastermind.board");
  const names = useColourNames();
  return (
    <div role="group" aria-label={t("colours")} className={styles.bar}>
      {Array.from({ length: colours }, (_, colour) => (
        <button
          key={colour}
          type="button"
          aria-label={names([colour])}
          aria-keyshortcuts={digitFor(colour)}
          aria-current={colour === marked}
          data-digit={digitFor(colour)}
          disabled={!handlesFor}
          {...handlesFor?.(colour)}
        >
          <Peg colour={colour} />
        </button>
      ))}
    </div>
  );
}
