"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { ResultsSheet } from "@/components/play/ResultsSheet";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LocalTime } from "@/components/ui/LocalTime";
import type { Seats } from "@/lib/play/seat";
import type { FinishedView } from "@/lib/show/view";
import { CloseAnswers } from "./CloseAnswers";
import { PractiseLink } from "./PractiseLink";
import styles from "./Results.module.css";
import type { OnRule } from "./RulingButton";
import { Scoreboard } from "@/components/show/scores/Scoreboard";
import { TurnResults } from "./TurnResults";
import { isWorthCheering, Winner } from "@/components/show/scores/Winner";

export interface PlayedShow {
  playId: string;
  playedAt: number;
  seats: Seats;
  /** This reader may see every round, so none has been left out. */
  isWhole: boolean;
  /** This device is one of the household that played. */
  isAtHome: boolean;
  mayPlayAgain: boolean;
}

interface Props extends PlayedShow {
  view: FinishedView;
  /** Absent on a device that may only read. */
  onRule?: OnRule;
}

export function Results(props: Props): ReactElement {
  const { playId, playedAt, view, seats, isWhole, isAtHome, mayPlayAgain, onRule } = props;
  const t = useTranslations();
  const { scores, turns } = view;
  // In playing order, not by place: a ruling must not move the table that it was made in.
  const contenders = [...new Set(turns.map(({ playerId }) => playerId))];
  return (
    <ResultsSheet
      footer={t("results.title")}
      action={
        mayPlayAgain && (
          <LinkButton href={`/show?again=${playId}`}>{t("show.playAgain")}</LinkButton>
        )
      }
    >
      <header className={styles.head}>
        <h1>{t("results.title")}</h1>
        <LocalTime at={playedAt} />
      </header>
      <div className={styles.winner} role="status">
        <Winner scores={scores} seats={seats} />
      </div>
      <Scoreboard scores={scores} seats={seats} final />
      <div className={classes(styles.honours, "screen-only")}>
        {isWorthCheering(scores) && (
          <LinkButton href={`/show/${playId}/certificate`}>{t("show.certificate")}</LinkButton>
        )}
        {isAtHome && <LinkButton href="/history/league">{t("show.league")}</LinkButton>}
      </div>
      {onRule && isAtHome && <PractiseLink turns={turns} seats={seats} />}
      <CloseAnswers turns={turns} seats={seats} onRule={onRule} />
      {contenders.flatMap((playerId) =>
        turns
          .filter((turn) => turn.playerId === playerId)
          .map((turn) => (
            <TurnResults
              key={turn.index}
              turn={turn}
              name={seats[playerId]?.name ?? ""}
              onRule={onRule}
            />
          )),
      )}
      <p className={classes(styles.lasting, "screen-only")}>
        {t(isWhole ? "results.lasting" : "common.questionsLeftOut")}
      </p>
    </ResultsSheet>
  );
}
