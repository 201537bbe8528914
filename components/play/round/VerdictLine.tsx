"use client";

import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { useExplained } from "@/components/play/review/useExplained";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { tellingReason } from "@/lib/play/round/reasons";
import type { Revealed } from "@/lib/play/round/view";
import { isPartlyRight, verdictOf } from "@/lib/play/marks/grade";
import { isResponse } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import styles from "./VerdictLine.module.css";

interface Props {
  previous: Revealed | "passed" | "dropped";
  /** What to say of a close answer, to a player who cannot rule on it. */
  closeNote?: string;
}

/** How the previous question went. It stays while the next one is being answered. */
export function VerdictLine({ previous, closeNote }: Props): ReactElement | null {
  const t = useTranslations();
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  if (typeof previous === "string") {
    return (
      <p className={styles.line}>
        <strong className={styles.verdict}>
          <Icon name="forward" /> {t(`round.${previous}`)}
        </strong>
      </p>
    );
  }
  const { outcome, answer, note, language, parts } = previous;
  if (!isResponse(outcome) || outcome.cameLate) return null;
  const { grade, isRuled, isDropped } = outcome;
  const verdict = verdictOf(grade);
  const isWrong = verdict === "wrong";
  const isPartly = isPartlyRight(grade);
  const reason = isRuled
    ? !isPartly && t(`round.ruled.${isWrong ? "wrong" : "accepted"}`)
    : explain(tellingReason(grade.rule, reasons), grade);
  const exact = (): ReactElement => (
    <bdi lang={language} className={styles.answer}>
      <Written text={answer} />
    </bdi>
  );
  if (isWaiting(outcome)) {
    return (
      <p className={classes(styles.line, styles.waiting)}>
        <strong className={styles.verdict}>
          <Icon name="edit" /> {closeNote ?? t("marking.close")}
        </strong>{" "}
        {answer !== "" && <span>{t.rich("round.theAnswerIs", { answer: exact })}</span>}
      </p>
    );
  }
  return (
    <p
      className={classes(
        styles.line,
        isPartly ? styles.partly : isWrong ? styles.wrong : styles.right,
      )}
    >
      <strong className={styles.verdict}>
        <Icon name={isPartly ? "half" : isWrong ? "cross" : "check"} />{" "}
        {t(isPartly ? "round.partly" : `marking.verdicts.${verdict}`)}
        {grade.outOf > 1 && `, ${t("round.marks", { marks: grade.marks, outOf: grade.outOf })}`}
      </strong>{" "}
      <span hidden={parts.length > 0}>
        {answer === ""
          ? t("round.answerLater")
          : verdict === "correct"
            ? exact()
            : t.rich("round.theAnswerIs", { answer: exact })}
      </span>{" "}
      {reason && <small className={styles.reason}>({reason})</small>}{" "}
      {isDropped && <small className={styles.reason}>{t("round.doesNotCount")}</small>}{" "}
      {note && (
        <small lang={language} className={styles.note}>
          <Written text={note} />
        </small>
      )}
    </p>
  );
}
