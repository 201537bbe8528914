import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { tellingReason } from "@/lib/play/round/reasons";
import { answerOf, earnsPoint, isOverturned } from "@/lib/play/round/round";
import type { Outcome } from "@/lib/play/round/round";
import type { PlayedQuestion } from "@/lib/show/rulings";
import styles from "./Ruling.module.css";

export type OnRule = (played: PlayedQuestion, counts: boolean) => void;

/** How an answer stands and why. An overturned one still says how it was first marked. */
export function Standing({ outcome }: { outcome: Outcome }): ReactElement {
  const t = useTranslations();
  const { reasons } = useMessages().marking;
  const answer = answerOf(outcome);
  if (!answer) return <p>{t(outcome.kind === "passed" ? "round.passed" : "round.unanswered")}</p>;
  const verdict = t(
    outcome.kind === "answered" ? `results.verdicts.${answer.verdict}` : "round.late",
  );
  const reason = tellingReason(answer.rule, reasons);
  const counts = earnsPoint(outcome);
  const overturned = isOverturned(outcome);
  return (
    <p className={styles.standing}>
      <strong className={counts ? styles.right : styles.wrong}>
        <Icon name={counts ? "check" : "cross"} />{" "}
        {overturned ? t(counts ? "results.ruling.counted" : "results.ruling.discounted") : verdict}
      </strong>{" "}
      {overturned && <small>{t("results.ruling.overturned", { verdict })}</small>}{" "}
      {reason && <small>{reason}</small>}
    </p>
  );
}

interface Props {
  played: PlayedQuestion;
  /** Absent on a device that may only read. */
  onRule: OnRule | undefined;
  quiet?: boolean;
}

/** One button rules and undoes, so the focus stays on it. */
export function RulingButton({ played, onRule, quiet }: Props): ReactElement | null {
  const t = useTranslations("results.ruling");
  const answer = answerOf(played.outcome);
  if (!answer || !onRule) return null;
  const counts = earnsPoint(played.outcome);
  const action = t(isOverturned(played.outcome) ? "undo" : counts ? "discount" : "count");
  return (
    <Button
      tone={quiet ? "quiet" : "plain"}
      className={classes(quiet && styles.quiet, "screen-only")}
      aria-label={t("about", { action, typed: answer.typed || played.text })}
      // The second half of a double click would undo the first.
      onClick={(event) => event.detail < 2 && onRule(played, !counts)}
    >
      {action}
    </Button>
  );
}
