import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { TroubleNotice } from "@/components/play/round/TroubleNotice";
import { useMoves } from "@/components/play/usePlay";
import { useWakeLock } from "@/components/play/useWakeLock";
import { preloadEveryType } from "@/components/quiz/Answering";
import { onDemand, useOnDemand } from "@/components/quiz/common/on-demand";
import { Unseated } from "@/components/school/pupil/Message";
import type { DeviceSeat } from "@/components/school/pupil/seat";
import { SeatMenu } from "@/components/school/pupil/SeatMenu";
import { Stage } from "@/components/school/pupil/Stage";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/play/game";
import { plainMaths } from "@/lib/quiz/plain-maths";
import type { PhoneMove, PhoneView } from "@/lib/together/views";
import { Between } from "./Between";
import { Clock } from "./Clock";
import styles from "./PhonePage.module.css";
import { isWatching, PHONE_PACE } from "./play";
import { Question } from "./Question";
import { TeamPicker } from "./TeamPicker";
import { useAnswer } from "./useAnswer";

const LEAD = onDemand(async () => (await import("./Lead")).Lead);

function LeadOnDemand(props: { roomId: string; view: PhoneView }): ReactElement | undefined {
  const { loaded: Lead } = useOnDemand(LEAD);
  return Lead && <Lead {...props} />;
}

interface Props {
  roomId: string;
  seat: DeviceSeat;
  first: Seen<PhoneView>;
}

/** A player's page in a game led from the front. */
export function PhonePage({ roomId, seat, first }: Props): ReactElement {
  const t = useTranslations();
  const wordsFor = useRefusalWords("together");
  const play = useMoves<PhoneMove, PhoneView>(seat.url, first, PHONE_PACE);
  const { view, trouble, refusal } = play;
  const { stage, own, step } = view;
  const answer = useAnswer(play, seat.url);
  const [isChangingTeam, setChangingTeam] = useState(false);
  // A refusal is shown only on the screen that caused it.
  const [refused, setRefused] = useState({ refusal, step });
  if (refused.refusal !== refusal) setRefused({ refusal, step });
  const refusalText = refusal && refused.step === step ? wordsFor(refusal) : undefined;

  const teams = !own.entrant || isChangingTeam ? own.teams : undefined;
  const isAsking = answer.isOpen && !teams && !view.isPaused && !isWatching(view);
  const asked = isAsking ? view.answer?.question : undefined;
  const guarded = useGuarded(`${step} ${!teams} ${isAsking}`);
  useWakeLock(stage.name !== "podium");
  useEffect(() => {
    if (!trouble) preloadEveryType();
  }, [trouble]);

  if (trouble === "notFound") {
    return (
      <Stage>
        <Unseated text={t("togetherPhone.unseated")} />
      </Stage>
    );
  }

  return (
    <div data-theme="dusk" className={styles.phone}>
      <header className={styles.top}>
        <SeatMenu seat={seat} play={{ ...play, view: own }} />
        <p className={styles.who}>
          <bdi>{own.entrant?.name ?? own.name}</bdi>
          {"questionId" in stage && (
            <span>
              {stage.number
                ? t("together.question", { number: stage.number, count: stage.round.questionCount })
                : t(stage.tied ? "together.tieBreak" : "together.extraQuestion")}
            </span>
          )}
        </p>
        {view.isPaused && stage.name !== "asking" && (
          <p className={styles.paused}>{t("together.paused")}</p>
        )}
        {stage.name === "asking" && view.clock && (
          <Clock clock={view.clock} seenAt={play.seenAt} isRunning={!view.isPaused} />
        )}
      </header>
      <main className={styles.main} {...guarded}>
        {teams && (
          <TeamPicker
            play={play}
            teams={teams}
            error={refusalText}
            onPicked={() => setChangingTeam(false)}
          />
        )}
        {asked && <Question key={step} view={view} question={asked} answer={answer} />}
        <div aria-live="polite" className={teams || asked ? "spoken" : styles.said}>
          {asked && <p lang={asked.language}>{plainMaths(asked.text)}</p>}
          {!teams && !asked && (
            <Between
              key={step}
              roomId={roomId}
              play={play}
              answer={answer}
              onChangeTeam={() => setChangingTeam(true)}
            />
          )}
        </div>
        {refusalText && !teams && <Notice tone="bad">{refusalText}</Notice>}
        {trouble && <TroubleNotice trouble={trouble} className={styles.trouble} />}
        {own.mayLead && !teams && <LeadOnDemand roomId={roomId} view={view} />}
      </main>
    </div>
  );
}
