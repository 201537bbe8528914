import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCountdown } from "@/components/play/round/useCountdown";
import { PaperMarksLink } from "@/components/school/paper-marks/PaperMarksLink";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LocalTime } from "@/components/ui/LocalTime";
import { clockTime } from "@/lib/common/clock-time";
import { paperMarksPath, ROOMS_PATH } from "@/lib/school/opening/opening";
import type { Phase } from "@/lib/school/room/room";
import type { TeacherMove, TeacherView } from "@/lib/school/room/views";
import styles from "./LivePage.module.css";
import { PhaseTag } from "./PhaseTag";
import { Release } from "./Release";
import { ClosingDialog, EndingDialog } from "./RoomDialogs";
import shared from "./Rooms.module.css";
import type { Moves } from "./useMoves";

interface Props {
  roomId: string;
  view: TeacherView;
  seenAt: number | undefined;
  moves: Moves;
}

type MainButton = "start" | "starting" | "pause" | "carryOn";

const STEPS: Partial<Record<Phase, { name: MainButton; move?: TeacherMove }>> = {
  lobby: { name: "start", move: { type: "start" } },
  countdown: { name: "starting" },
  open: { name: "pause", move: { type: "pause", isPaused: true } },
  paused: { name: "carryOn", move: { type: "pause", isPaused: false } },
};

const ADDED_MS = { halfMinute: 30_000, minute: 60_000, fiveMinutes: 300_000 };
const ADDED = { race: ["halfMinute", "minute"], test: ["minute", "fiveMinutes"] } as const;

function Times({ view, seenAt }: Pick<Props, "view" | "seenAt">): ReactElement | null {
  const t = useTranslations("rooms.controls");
  const { phase, settings, activity } = view.room;
  const secondsLeft = useCountdown(view.msLeft, seenAt, view.isTicking);
  if (phase === "closed") {
    const next = view.room.isReleased ? "released" : "unreleased";
    return activity.kind === "test" ? <p className={shared.aside}>{t(next)}</p> : null;
  }
  if (view.msLeft !== null) {
    return (
      <p role="timer" aria-label={t("timeLeft")} className={styles.clock}>
        {clockTime(Math.max(0, secondsLeft) * 1000)}
      </p>
    );
  }
  const { homework, seconds } = settings;
  return (
    <div className={shared.aside}>
      {homework && phase === "lobby" && (
        <p>{t.rich("opens", { time: () => <LocalTime at={homework.opensAt} /> })}</p>
      )}
      {homework && <p>{t.rich("closes", { time: () => <LocalTime at={homework.closesAt} /> })}</p>}
      <p>{seconds === null ? t("untimed") : t("each", { time: clockTime(seconds * 1000) })}</p>
    </div>
  );
}

export function Controls({ roomId, view, seenAt, moves }: Props): ReactElement {
  const t = useTranslations("rooms.controls");
  const [dialog, setDialog] = useState<"end" | "closing">();
  const { phase, settings, isLocked, isReleased, activity } = view.room;
  const isTest = activity.kind === "test";
  const wantsMarking = isTest && view.toMark > 0;
  const { homework } = settings;
  const step = STEPS[phase];
  const isClosed = phase === "closed";
  const areAllDone = view.finished > 0 && view.playing === 0;
  const wantsEnd = !homework && (phase === "closing" || (phase === "open" && areAllDone));
  // Homework starts and ends by itself, so only resuming is highlighted for it.
  const wantsStep = phase === "paused" || (!homework && !wantsEnd);
  const close = (): void => setDialog(undefined);

  return (
    <section aria-label={t("title")} className={classes(shared.card, styles.panel)}>
      <div className={styles.standing}>
        <div className={styles.times}>
          <span role="status">
            <PhaseTag phase={phase} isReleased={isTest ? isReleased : undefined} />
          </span>
          <Times view={view} seenAt={seenAt} />
        </div>
        <div className={styles.steps}>
          {step && (
            <Button
              large={!homework}
              tone={wantsStep ? "primary" : "plain"}
              icon={step.name === "pause" ? "pause" : "play"}
              aria-disabled={!step.move}
              // The reply can come between the clicks of a double click, which must count as one.
              onClick={({ detail }) => step.move && detail < 2 && moves.make(step.move)}
            >
              {t(homework && step.name === "start" ? "openNow" : step.name)}
            </Button>
          )}
          {!isClosed && (
            <Button
              large={!homework}
              tone={wantsEnd ? "primary" : "plain"}
              onClick={() => setDialog("end")}
            >
              {t("end")}
            </Button>
          )}
        </div>
      </div>
      <div className={shared.buttons}>
        {!isClosed &&
          settings.seconds !== null &&
          ADDED[isTest ? "test" : "race"].map((name) => (
            <Button
              key={name}
              title={t("addTime")}
              onClick={() =>
                moves.make({ type: "addTime", ms: ADDED_MS[name] }, { text: t(`added.${name}`) })
              }
            >
              {t(name)}
            </Button>
          ))}
        {!isClosed && homework && (
          <Button onClick={() => setDialog("closing")}>{t("moveClosing")}</Button>
        )}
        {!isClosed && (
          <Button
            icon={isLocked ? "lock" : "unlock"}
            className={classes(styles.lock, isLocked && styles.locked)}
            title={t("lockMeaning")}
            onClick={({ detail }) =>
              detail < 2 &&
              moves.make(
                { type: "lock", isLocked: !isLocked },
                { text: t(isLocked ? "unlocked" : "locked") },
              )
            }
          >
            {t(isLocked ? "unlock" : "lock")}
          </Button>
        )}
        <LinkButton
          large={isClosed}
          tone={!isClosed ? "quiet" : isTest && !isReleased && !wantsMarking ? "plain" : "primary"}
          icon="forward"
          href={`${ROOMS_PATH}/${roomId}/results`}
        >
          {isClosed && wantsMarking ? t("mark", { count: view.toMark }) : t("results")}
        </LinkButton>
        {isTest && (isClosed || view.finished > 0) && (
          <Release
            roomId={roomId}
            isReleased={isReleased}
            large={isClosed}
            tone={!isClosed ? "quiet" : wantsMarking || isReleased ? "plain" : "primary"}
            onDone={() => moves.tell(undefined)}
          />
        )}
        {isTest && <PaperMarksLink href={paperMarksPath(roomId)} />}
      </div>
      {dialog === "end" && (
        <EndingDialog playing={view.playing} isTest={isTest} moves={moves} onClose={close} />
      )}
      {dialog === "closing" && homework && (
        <ClosingDialog closesAt={homework.closesAt} moves={moves} onClose={close} />
      )}
    </section>
  );
}
