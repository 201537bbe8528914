"use client";

import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { tellingReason } from "@/lib/play/round/reasons";
import type { Revealed } from "@/lib/play/round/view";
import styles from "./VerdictLine.module.css";

interface Props {
  previous: Revealed | "passed";
  /** What to say of a near miss, to a player who cannot rule on it. */
  closeNote?: string;
}

/** How the previous question went. It stays while the next one is being answered. */
export function VerdictLine({ previous, closeNote }: Props): ReactElement | null {
  const t = useTranslations();
  const { reasons } = useMessages().marking;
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
  const reason =
    outcome.rule === "ruling"
      ? t(`round.ruled.${isWrong ? "wrong" : "accepted"}`)
      : tellingReason(outcome.rule, reasons);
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
        {answer === ""
          ? t("round.answerLater")
          : outcome.verdict === "correct"
            ? exact()
            : t.rich("round.theAnswerIs", { answer: exact })}
      </span>{" "}
      {reason && <small className={styles.reason}>({reason})</small>}{" "}
      {outcome.close && <small className={styles.reason}>{closeNote ?? t("marking.close")}</small>}{" "}
      {note && (
        <small lang={language} className={styles.note}>
          {note}
        </small>
      )}
    </p>
  );
}
