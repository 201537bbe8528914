"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Way } from "@/components/school/projector/Invitation";
import { useFollow } from "@/components/sync/useFollow";
import type { Pace } from "@/components/sync/useFollow";
import { MessagePage } from "@/components/ui/MessagePage";
import type { Seen } from "@/lib/play/game";
import type { ScreenView } from "@/lib/together/views";
import { Board } from "./Board";

const PACE: Pace<ScreenView> = {
  dueMs: ({ clock, isPaused }) => (isPaused ? undefined : clock?.msLeft),
};

interface Props {
  projectorKey: string;
  first: Seen<ScreenView>;
  ways: Way[];
}

/** The big screen of a game that is led from another device, or runs itself. */
export function Screen({ projectorKey, first, ways }: Props): ReactElement {
  const t = useTranslations("together.refusals");
  const { view, seenAt, trouble } = useFollow(`/api/screens/${projectorKey}`, first, PACE);
  if (trouble === "notFound") return <MessagePage title={view.name} text={t("roomGone")} />;
  return <Board view={view} seenAt={seenAt} ways={ways} isReconnecting={!!trouble} />;
}
