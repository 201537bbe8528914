"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { FullScreenButton } from "@/components/play/FullScreenButton";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { useWakeLock } from "@/components/play/useWakeLock";
import { useFollow } from "@/components/sync/useFollow";
import { MessagePage } from "@/components/ui/MessagePage";
import { Notice } from "@/components/ui/Notice";
import { ROOM_PACE } from "@/components/school/room/useTeacher";
import type { Seen } from "@/lib/play/game";
import type { ProjectorView } from "@/lib/school/room/views";
import { Controls } from "./Controls";
import { Finale } from "./Finale";
import { Invitation } from "./Invitation";
import type { Way } from "./Invitation";
import { Lobby } from "./Lobby";
import { Countdown, InPlay } from "./InPlay";
import styles from "./Projector.module.css";
import { TestWall } from "./TestWall";

interface Props {
  projectorKey: string;
  first: Seen<ProjectorView>;
  ways: Way[];
  /** Set when the room's teacher is signed in here, who may then run it from this page. */
  ownRoomId: string | undefined;
}

function stageOf({
  room,
  names,
  finished,
}: ProjectorView): "lobby" | "countdown" | "play" | "test" | "finale" {
  const { phase, settings } = room;
  if (phase === "lobby" || phase === "countdown") return phase;
  if (room.activity.kind === "test" && (phase === "closed" || !settings.homework)) return "test";
  if (phase === "closed") return "finale";
  if (settings.homework) return "lobby";
  return finished > 0 && finished === names.length ? "finale" : "play";
}

/** What the class sees on the wall. */
export function Projector({ projectorKey, first, ways, ownRoomId }: Props): ReactElement {
  const t = useTranslations("projector");
  const watched = useFollow(`/api/screens/${projectorKey}`, first, ROOM_PACE);
  const { view, trouble } = watched;
  useWakeLock(trouble !== "notFound" && view.room.phase !== "closed");
  if (trouble === "notFound") {
    return <MessagePage title={view.room.name} text={t("gone")} />;
  }
  const stage = stageOf(view);
  return (
    <div data-theme="studio" className={styles.screen}>
      <header className={styles.head}>
        <h1 dir="auto">{view.room.name}</h1>
        {trouble && <Notice tone="warn">{t("reconnecting")}</Notice>}
        {view.waitingCount > 0 && !trouble && (
          <Notice tone="warn">{t("waiting", { count: view.waitingCount })}</Notice>
        )}
        {view.toMark > 0 && (stage === "play" || stage === "finale") && (
          <Notice tone="warn">{t("provisional", { count: view.toMark })}</Notice>
        )}
        <div className={styles.tools}>
          {ownRoomId && <Controls roomId={ownRoomId} view={view} onDone={watched.look} />}
          <FullScreenButton label={t("fullScreen")} />
          <MuteSwitch />
        </div>
      </header>
      <main className={styles[stage]}>
        {stage === "lobby" && (
          <>
            <Invitation room={view.room} ways={ways} isLarge />
            <Lobby view={view} />
          </>
        )}
        {stage === "countdown" && <Countdown {...watched} />}
        {stage === "play" && (
          <InPlay {...watched}>
            <Invitation room={view.room} ways={ways} />
          </InPlay>
        )}
        {stage === "test" && (
          <TestWall {...watched}>
            <Invitation room={view.room} ways={ways} />
          </TestWall>
        )}
        {stage === "finale" && <Finale view={view} />}
      </main>
    </div>
  );
}
