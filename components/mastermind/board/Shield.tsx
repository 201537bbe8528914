"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import type { Code } from "@/lib/mastermind/code";
import { EMPTY_DRAFT } from "@/lib/mastermind/draft";
import styles from "./Board.module.css";
import { Peg } from "./Peg";
import { useColourNames } from "./useColourNames";

/** Covers the code, which the page does not have until the server reveals it. */
export function Shield({ code }: { code: Code | undefined }): ReactElement {
  const t = useTranslations("mastermind.board");
  const names = useColourNames();
  return (
    <div
      role="img"
      aria-label={code ? t("code", { colours: names(code) }) : t("hidden")}
      className={classes(styles.row, styles.secret)}
    >
      <span />
      {(code ?? EMPTY_DRAFT.pegs).map((colour, hole) => (
        <Peg key={hole} colour={colour} />
      ))}
      <svg
        className={classes(styles.shield, code && styles.slidOff)}
        viewBox="0 0 200 40"
        preserveAspectRatio="xMidYMid meet"
      >
        {[40, 80, 120, 160].map((x) => (
          <path key={x} d={`M${x - 6} 14c0-9 13-9 12 0-.5 5-6 5-6 10m0 7v.3`} />
        ))}
      </svg>
    </div>
  );
}
