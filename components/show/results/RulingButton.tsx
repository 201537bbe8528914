import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { givenIn, plainGiven } from "@/components/play/review/Given";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { isResponse, overturning, wasCloseInTime } from "@/lib/play/marks/outcome";
import { plainMaths } from "@/lib/quiz/plain-maths";
import type { PlayedQuestion } from "@/lib/show/rulings";
import styles from "./Results.module.css";

export type OnRule = (played: PlayedQuestion, marks: number | undefined) => void;

interface Props {
  played: PlayedQuestion;
  onRule: OnRule;
  quiet?: boolean;
}

/** One button rules and undoes, so the focus stays on it. */
export function RulingButton({ played, onRule, quiet }: Props): ReactElement | null {
  const t = useTranslations("results.ruling");
  const { outcome, text } = played;
  if (!isResponse(outcome)) return null;
  // A close answer has no verdict to go back to, so its ruling is turned round instead.
  const marks = overturning(wasCloseInTime(outcome) ? { ...outcome, isRuled: false } : outcome);
  const action = t(marks === undefined ? "undo" : marks === 0 ? "discount" : "count");
  return (
    <Button
      tone={quiet ? "quiet" : "plain"}
      className={classes(styles.ruling, quiet && styles.quiet, "screen-only")}
      aria-label={t("about", { action, typed: plainGiven(givenIn(outcome)) || plainMaths(text) })}
      // The second half of a double click would undo the first.
      onClick={(event) => event.detail < 2 && onRule(played, marks)}
    >
      {action}
    </Button>
  );
}
