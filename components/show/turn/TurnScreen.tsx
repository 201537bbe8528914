"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { playUrl } from "@/components/play/usePlay";
import type { Play } from "@/components/play/usePlay";
import { RoundBoard } from "@/components/play/round/RoundBoard";
import { useCountdown } from "@/components/play/round/useCountdown";
import { usePauseWhenAway } from "@/components/play/round/usePauseWhenAway";
import { useReadAloud } from "@/components/play/round/useReadAloud";
import { useRoundSounds } from "@/components/play/round/useRoundSounds";
import type { Seats } from "@/lib/play/seat";
import type { RoundMove } from "@/lib/play/round/moves";
import { nextCloseCall } from "@/lib/show/rulings";
import type { ShowMove } from "@/lib/show/show";
import type { ShowView, Turn } from "@/lib/show/view";
import { ChairCall } from "./ChairCall";
import { CloseCallButtons } from "./CloseCallButtons";
import { CloseCallCard } from "./CloseCallCard";
import { keptAnswerOf } from "./kept-answer";
import { LastVerdict } from "./LastVerdict";
import { MasterControls } from "./MasterControls";
import { RoundEnd } from "./RoundEnd";
import styles from "@/components/show/Screens.module.css";
import { Studio } from "@/components/show/Studio";

interface Props {
  playId: string;
  play: Play<ShowMove, ShowView>;
  turn: Turn;
  seats: Seats;
  /** The ways of bringing in a second device, offered whenever the clock stands still. */
  offers: ReactNode;
}

/** One contender's turn: the call to the chair, the round, and how it went. */
export function TurnScreen({ playId, play, turn, seats, offers }: Props): ReactElement {
  const t = useTranslations();
  const { view, send } = play;
  const { round, index, playerId, isSpoken, crib } = turn;
  const name = seats[playerId]?.name ?? "";
  const total = view.scores.find((score) => score.playerId === playerId)?.total ?? 0;
  const running = round.status === "running";
  const secondsLeft = useCountdown(round.msLeft, play.seenAt, running);

  const inRound = (move: RoundMove): ShowMove => ({ type: "round", round: index, move });
  const onMove = (move: RoundMove): void => send(inRound(move));
  const pending = play.pending.flatMap((move) => (move.type === "round" ? [move.move] : []));

  useRoundSounds(round, secondsLeft, play.trouble === undefined);
  const helps = view.scores.find((score) => score.playerId === playerId)?.helps ?? [];
  const readAgain = useReadAloud(round, helps.includes("readAloud") && !isSpoken, pending);
  usePauseWhenAway(round, {
    leave: () =>
      navigator.sendBeacon(playUrl(playId), JSON.stringify(inRound({ type: "pause", away: true }))),
    resume: () => onMove({ type: "resume" }),
  });

  if (round.status === "waiting" && !pending.some(({ type }) => type === "start")) {
    return (
      <Studio scene="call">
        <ChairCall
          turn={turn}
          seat={seats[playerId]}
          total={total}
          helps={helps}
          onStart={() => onMove({ type: "start" })}
        >
          {isSpoken && <p className={styles.warning}>{t("master.warning")}</p>}
          <div className={styles.offers}>{offers}</div>
        </ChairCall>
      </Studio>
    );
  }
  const call = nextCloseCall(turn);
  if (round.status === "over" && call) {
    return (
      <Studio scene="scores">
        <CloseCallCard round={round} call={call} name={name}>
          <CloseCallButtons call={call} busy={play.pending.length > 0} onMove={onMove} />
        </CloseCallCard>
      </Studio>
    );
  }
  if (round.status === "over") {
    const isLast = (index + 1) % view.scores.length === 0;
    return (
      <Studio scene="scores">
        <RoundEnd round={round} name={name} total={turn.half === "general" ? total : undefined}>
          <NextButton
            busy={play.pending.length > 0}
            onPress={() => send({ type: "moveOn", step: view.step })}
          >
            {t(isLast ? "show.toScoreboard" : "show.nextContender")}
          </NextButton>
          {isSpoken && <LastVerdict round={round} onMove={onMove} />}
        </RoundEnd>
      </Studio>
    );
  }
  return (
    <Studio scene={round.status === "paused" ? "scores" : "play"}>
      <RoundBoard
        roundId={`${playId}/${index}`}
        round={round}
        secondsLeft={secondsLeft}
        score={total - round.score + round.sureScore}
        pending={pending}
        refusal={play.refusal}
        keptAnswer={keptAnswerOf(play)}
        onMove={onMove}
        onReadAgain={readAgain}
        whilePaused={offers}
        masterControls={
          isSpoken
            ? (answering, question) => (
                <MasterControls {...answering} question={question} crib={crib} />
              )
            : undefined
        }
        caption={
          <p className={styles.caption}>
            <strong>{name}</strong> {turn.subject}
          </p>
        }
      />
    </Studio>
  );
}
