import type { Play } from "@/components/play/usePlay";
import type { Pace } from "@/components/sync/useFollow";
import { PING_MS } from "@/lib/school/room/settings";
import type { PhoneMove, PhoneView } from "@/lib/together/views";

export type PhonePlay = Play<PhoneMove, PhoneView>;

/** No stream tells of a teammate's answer, since each answer would then wake every phone. */
const TEAMMATES_MS = 2000;

/** Whether other phones answer on the same sheet. */
export function isShared({ own }: PhoneView): boolean {
  return (own.entrant?.memberCount ?? 0) > 1;
}

/** The time that the stage has left, if its clock is running. */
export function msRunning({ clock, isPaused }: PhoneView): number | undefined {
  return isPaused ? undefined : clock?.msLeft;
}

/** Whether this is a tie-break between others. */
export function isWatching({ stage, own }: PhoneView): boolean {
  const tied = "tied" in stage ? stage.tied : undefined;
  return tied?.every(({ playerId }) => playerId !== own.entrant?.playerId) ?? false;
}

function pingMs(view: PhoneView): number | undefined {
  if (view.stage.name === "podium") return undefined;
  return view.answer?.mayAnswer && isShared(view) ? TEAMMATES_MS : PING_MS.idle;
}

export const PHONE_PACE: Pace<PhoneView> = { everyMs: pingMs, dueMs: msRunning };
