import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TroubleNotice } from "@/components/play/round/TroubleNotice";
import { OwnAnswers } from "@/components/school/pupil/OwnMarks";
import { POLL_MS, useFollow } from "@/components/sync/useFollow";
import type { PupilView } from "@/lib/school/room/views";

/** A pupil's own answers after the game, as any closed room shows them. */
export function LookBack({ roomId, playerId }: { roomId: string; playerId: string }): ReactElement {
  const t = useTranslations();
  const { view, trouble } = useFollow<PupilView | undefined>(
    `/api/rooms/${roomId}/pupils/${playerId}`,
    { version: -1, view: undefined },
    { streams: false, everyMs: (seen) => (seen ? undefined : POLL_MS) },
  );
  if (!view) return trouble ? <TroubleNotice trouble={trouble} /> : <p>{t("common.loading")}</p>;
  if (!view.marks) return <p>{t("pupil.end.answered", { count: 0 })}</p>;
  return (
    <div aria-live="off">
      <OwnAnswers marks={view.marks} />
    </div>
  );
}
