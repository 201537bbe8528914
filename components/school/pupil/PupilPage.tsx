import { lazy, Suspense, useEffect } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useMoves } from "@/components/play/usePlay";
import { TroubleNotice } from "@/components/play/round/TroubleNotice";
import type { Seen } from "@/lib/play/game";
import type { PupilMove, PupilView } from "@/lib/school/room/views";
import { Before } from "./Before";
import { Ending } from "./Ending";
import { Held, Unseated } from "./Message";
import { PUPIL_PACE } from "./pace";
import styles from "./Screens.module.css";
import type { DeviceSeat } from "./seat";
import { SeatMenu } from "./SeatMenu";
import { Stage } from "./Stage";
import { keptAnswerOf } from "./unsent";
import { useLateAnswer, useStartTogether } from "./useAutomaticMoves";

// A room loads the script of its own activity alone.
const PupilQuiz = lazy(async () => ({ default: (await import("./PupilRound")).PupilQuiz }));
const PupilTest = lazy(async () => ({ default: (await import("./test/PupilTest")).PupilTest }));
const loadMission = (): Promise<typeof import("./PupilMission")> => import("./PupilMission");
const PupilMission = lazy(async () => ({ default: (await loadMission()).PupilMission }));

export function PupilPage(props: { seat: DeviceSeat; first: Seen<PupilView> }): ReactElement {
  const { seat, first } = props;
  const t = useTranslations();
  const play = useMoves<PupilMove, PupilView>(seat.url, first, PUPIL_PACE);
  const { view, trouble } = play;
  const { room, attempt } = view;
  const isStarting = useStartTogether(play);
  useLateAnswer(play);
  useEffect(() => {
    // Fetched in the lobby, so that a whole class does not ask for it as the countdown ends.
    if (room.activity.kind === "mission") loadMission().catch(() => {});
  }, [room.activity.kind]);

  const isTest = room.activity.kind === "test";
  if (trouble === "notFound") {
    return (
      <Stage isCalm={isTest}>
        <Unseated />
      </Stage>
    );
  }

  const menu = <SeatMenu seat={seat} play={play} />;
  const current = attempt?.endReason ? undefined : attempt;
  if (current?.kind === "mission" && room.phase !== "paused") {
    const loading = (
      <Stage>
        <p className={styles.loading}>{t("common.loading")}</p>
      </Stage>
    );
    return (
      <Suspense fallback={loading}>
        <PupilMission key={current.id} play={play} attempt={current} menu={menu} />
      </Suspense>
    );
  }

  const isSitting = current?.kind === "test";
  const isToldOnBoard =
    isSitting || (trouble === "reconnecting" && keptAnswerOf(play) !== undefined);
  return (
    <Stage menu={menu} isPlaying={current?.kind === "quiz" || isSitting} isCalm={isTest}>
      {!attempt && <Before play={play} isStarting={isStarting} />}
      <Suspense>{room.activity.kind === "quiz" && <PupilQuiz play={play} menu={menu} />}</Suspense>
      <Suspense>{isTest && <PupilTest play={play} menu={menu} />}</Suspense>
      {current?.kind === "mission" && <Held />}
      {attempt?.endReason && !isTest && <Ending play={play} attempt={attempt} />}
      {trouble && !isToldOnBoard && <TroubleNotice trouble={trouble} className={styles.trouble} />}
    </Stage>
  );
}
