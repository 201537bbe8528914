"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Followed } from "@/components/sync/useFollow";
import { AskedQuestion } from "@/components/play/round/AskedQuestion";
import { Clock } from "@/components/play/round/Clock";
import { LastQuestion } from "@/components/play/round/LastQuestion";
import board from "@/components/play/round/RoundBoard.module.css";
import { ScoreBox } from "@/components/play/round/ScoreBox";
import { useCountdown } from "@/components/play/round/useCountdown";
import { useRoundSounds } from "@/components/play/round/useRoundSounds";
import { VerdictLine } from "@/components/play/round/VerdictLine";
import { classes } from "@/components/ui/classes";
import type { Seat } from "@/lib/play/seat";
import { nextCloseCall } from "@/lib/show/rulings";
import type { ShowView, Turn } from "@/lib/show/view";
import { ChairCall } from "@/components/show/turn/ChairCall";
import { CloseCallCard } from "@/components/show/turn/CloseCallCard";
import { RoundEnd } from "@/components/show/turn/RoundEnd";
import styles from "@/components/show/Screens.module.css";
import { ShownChoices } from "@/components/show/turn/ShownChoices";
import { Studio } from "@/components/show/Studio";

interface Props {
  watched: Followed<ShowView>;
  turn: Turn;
  seat: Seat | undefined;
}

/** One contender's turn on the big screen. It sends no move, so it can never pause the clock. */
export function WatchedTurn({ watched, turn, seat }: Props): ReactElement {
  const t = useTranslations();
  const { view, seenAt, trouble } = watched;
  const { round, playerId } = turn;
  const name = seat?.name ?? "";
  const { total = 0, helps } = view.scores.find((score) => score.playerId === playerId) ?? {};
  const secondsLeft = useCountdown(round.msLeft, seenAt, round.status === "running");
  useRoundSounds(round, secondsLeft, trouble === undefined);

  if (round.status === "waiting") {
    return (
      <Studio scene="call">
        <ChairCall turn={turn} seat={seat} total={total} helps={helps}>
          <p className={styles.aside}>{t("bigScreen.waiting")}</p>
        </ChairCall>
      </Studio>
    );
  }
  const call = nextCloseCall(turn);
  if (round.status === "over" && call) {
    return (
      <Studio scene="scores">
        <CloseCallCard round={round} call={call} name={name}>
          <p className={styles.aside}>{t("show.closeCall.ask")}</p>
        </CloseCallCard>
      </Studio>
    );
  }
  if (round.status === "over") {
    return (
      <Studio scene="scores">
        <RoundEnd round={round} name={name} total={turn.half === "general" ? total : undefined} />
      </Studio>
    );
  }
  const question = round.status === "running" ? round.question : undefined;
  return (
    <Studio scene="scores">
      <div className={classes(board.board, board.fromAfar)}>
        <div className={board.top}>
          <p className={classes(board.caption, styles.caption)}>
            <strong>{name}</strong> {turn.subject}
          </p>
          <Clock secondsLeft={secondsLeft} />
        </div>
        <LastQuestion previous={round.previous} className={board.verdict}>
          {round.previous && <VerdictLine key={round.step} previous={round.previous} />}
        </LastQuestion>
        <div className={board.middle} aria-live="polite">
          {question ? (
            <AskedQuestion key={round.step} question={question} />
          ) : (
            <div className={board.paused}>
              <h1>{t("round.paused")}</h1>
              <p>{t("bigScreen.paused")}</p>
            </div>
          )}
        </div>
        <div className={board.answer}>
          {question?.choices && <ShownChoices {...question} choices={question.choices} />}
        </div>
        <p className={board.passes}>
          {round.passes > 0 && t("bigScreen.passes", { count: round.passes })}
          {round.waiting > 0 && (
            <span className={board.waiting}>
              {" "}
              {t("round.provisional", { count: round.waiting })}
            </span>
          )}
        </p>
        <div className={board.score}>
          <ScoreBox score={total - round.score + round.sureScore} secondsLeft={secondsLeft} />
        </div>
      </div>
    </Studio>
  );
}
