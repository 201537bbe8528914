"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { ResultsSheet } from "@/components/game/ResultsSheet";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LocalTime } from "@/components/ui/LocalTime";
import type { Seats } from "@/lib/game/seat";
import type { FinishedView } from "@/lib/show/view";
import { CloseAnswers } from "./CloseAnswers";
import { PractiseLink } from "./PractiseLink";
import styles from "./Results.module.css";
import type { OnRule } from "./Ruling";
import { Scoreboard } from "./Scoreboard";
import { TurnResults } from "./TurnResults";
import { isWorthCheering, Winner } from "./Winner";

interface Props {
  playId: string;
  playedAt: number;
  view: FinishedView;
  seats: Seats;
  /** Absent on a device that may only read. */
  onRule?: OnRule;
}

export function Results({ playId, playedAt, view, seats, onRule }: Props): ReactElement {
  const t = useTranslations();
  const { scores, turns } = view;
  // In playing order, not by place: a ruling must not move the table that it was made in.
  const contenders = [...new Set(turns.map(({ playerId }) => playerId))];
  return (
    <ResultsSheet
      footer={t("results.title")}
      action={<LinkButton href={`/show?again=${playId}`}>{t("show.playAgain")}</LinkButton>}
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
        <LinkButton href="/history/league">{t("show.league")}</LinkButton>
      </div>
      {onRule && <PractiseLink turns={turns} seats={seats} />}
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
      <p className={classes(styles.lasting, "screen-only")}>{t("results.lasting")}</p>
    </ResultsSheet>
  );
}
