import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { sendAsTeacher } from "@/components/school/room/useTeacher";
import { Button, LinkButton } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import type { ProjectorView, TeacherMove } from "@/lib/school/room/views";

interface Props {
  roomId: string;
  view: ProjectorView;
  onDone: () => void;
}

/** Controls for a teacher whose only screen is the projector. None can end a pupil's attempt. */
export function Controls({ roomId, view, onDone }: Props): ReactElement {
  const t = useTranslations("projector.controls");
  const { call, failure } = useCall("rooms");
  const { phase, settings } = view.room;
  const button = (label: string, move: TeacherMove, tone: "primary" | "plain"): ReactElement => (
    <Button
      tone={tone}
      onClick={() => call(async () => (await sendAsTeacher(roomId, move).finally(onDone)).refusal)}
    >
      {label}
    </Button>
  );
  const isLive = !settings.homework;
  const allAreDone = view.finished > 0 && view.finished === view.names.length;
  return (
    <>
      {failure && <Notice tone="bad">{t("failed")}</Notice>}
      {isLive && phase === "lobby" && button(t("start"), { type: "start" }, "primary")}
      {isLive &&
        phase === "open" &&
        !allAreDone &&
        button(t("pause"), { type: "pause", isPaused: true }, "plain")}
      {phase === "paused" && button(t("carryOn"), { type: "pause", isPaused: false }, "primary")}
      <LinkButton tone="quiet" href={`/quizmaster/rooms/${roomId}`}>
        {t("teacher")}
      </LinkButton>
    </>
  );
}
