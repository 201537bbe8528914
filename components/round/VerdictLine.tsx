"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { Revealed } from "@/lib/round/view";
import styles from "./VerdictLine.module.css";

/** How the previous question went. It stays while the next one is being answered. */
export function VerdictLine({ previous }: { previous: Revealed | "passed" }): ReactElement | null {
  const t = useTranslations();
  if (previous === "passed") {
    return (
      <p className={styles.line}>
        <strong className={styles.verdict}>
          <Icon name="forward" /> {t("round.passed")}
        </strong>
      </p>
    );
  }
  const { outcome, answer, note, language } = previous;
  if (outcome.kind !== "answered") return null;
  const isWrong = outcome.verdict === "wrong";
  const exact = (): ReactElement => (
    <bdi lang={language} className={styles.answer}>
      {answer}
    </bdi>
  );
  return (
    <p className={classes(styles.line, isWrong ? styles.wrong : styles.right)}>
      <strong className={styles.verdict}>
        <Icon name={isWrong ? "cross" : "check"} /> {t(`marking.verdicts.${outcome.verdict}`)}
      </strong>{" "}
      <span>
        {outcome.verdict === "correct" ? exact() : t.rich("round.theAnswerIs", { answer: exact })}
      </span>{" "}
      {note && (
        <small lang={language} className={styles.note}>
          {note}
        </small>
      )}
    </p>
  );
}
