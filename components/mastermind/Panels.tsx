"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { keepFocus } from "@/components/ui/keep-focus";
import { clockTime } from "@/lib/common/clock-time";
import { byMerit, setsRecords } from "@/lib/mastermind/results";
import type { Ending } from "@/lib/mastermind/state";
import type { BoardView, CoachView } from "@/lib/mastermind/view";
import { challengePath } from "./round";
import type { RoundFacts } from "./round";
import styles from "./Table.module.css";

interface CoachProps {
  coach: CoachView;
  attempts: number;
  /** The row that the row being filled contradicts. */
  wouldContradict: number | undefined;
  hint: "thinking" | "given" | undefined;
  onHint: () => void;
}

export function CoachPanel({
  coach,
  attempts,
  wouldContradict,
  hint,
  onHint,
}: CoachProps): ReactElement {
  const t = useTranslations("mastermindCoach");
  const warning = wouldContradict
    ? t("wouldContradict", { row: wouldContradict })
    : coach.contradicted && t("contradicted", { latest: attempts, row: coach.contradicted });
  return (
    <section aria-label={t("coach")} className={classes(styles.panel, styles.coach)}>
      <div role="status">
        <h2>{t("codesLeft", { count: coach.codesLeft })}</h2>
        {hint ? (
          <p>{t(hint === "given" ? "hinted" : "thinking")}</p>
        ) : (
          warning && <p className={styles.warning}>{warning}</p>
        )}
      </div>
      <Button aria-keyshortcuts="G" onMouseDown={keepFocus} onClick={onHint}>
        {t("hint")}
      </Button>
    </section>
  );
}

interface EndProps {
  view: BoardView;
  ending: Ending;
  round: RoundFacts;
  onChoose: (choice: "newGame" | "review" | "challenge") => void;
}

export function EndPanel({ view, ending, round, onChoose }: EndProps): ReactElement {
  const t = useTranslations("mastermind");
  const { attempts, coached, elapsedMs } = view;
  const { best, isCodeKnown, namesTried, challengeId } = round;
  const result = { ending, attempts, coached, ms: elapsedMs };
  const isNewBest =
    !isCodeKnown && (!best || byMerit(result, best) < 0) && setsRecords({ ...result });
  return (
    <section className={styles.panel}>
      <div role="status">
        <h2>{t(`end.${ending}`, { attempts })}</h2>
        <p>
          {clockTime(elapsedMs)}
          {coached && ` · ${t("end.coached")}`}
          {isNewBest && <strong className={styles.warning}> · {t("end.newBest")}</strong>}
          {!isNewBest &&
            best &&
            ` · ${t("end.best", { attempts: best.attempts, time: clockTime(best.ms) })}`}
        </p>
      </div>
      <div className={styles.buttons}>
        <Button tone="primary" onClick={() => onChoose("newGame")}>
          {t("menu.newGame")}
        </Button>
        {attempts > 0 && <Button onClick={() => onChoose("review")}>{t("end.review")}</Button>}
        {namesTried.length > 1 ? (
          <LinkButton href={challengePath(challengeId)}>{t("end.table")}</LinkButton>
        ) : (
          <Button onClick={() => onChoose("challenge")}>{t("end.challenge")}</Button>
        )}
      </div>
    </section>
  );
}
