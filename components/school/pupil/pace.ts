import type { Pace } from "@/components/sync/useFollow";
import { PING_MS } from "@/lib/school/room/settings";
import type { PupilView } from "@/lib/school/room/views";
import { GRACE_MS } from "@/lib/play/round/round";

function msUntilDue({ room, attempt }: PupilView): number | undefined {
  const timed = attempt?.kind === "mission" ? undefined : attempt?.view;
  if (timed?.status !== "running" || timed.msLeft === null) return room.msToOpen;
  return timed.msLeft + (room.activity.isRound ? GRACE_MS : 0);
}

/** A paused clock is pinged as often, or the silence would count as time offline on resuming. */
function pingMs({ room, attempt }: PupilView): number | undefined {
  if (room.phase === "closed") return undefined;
  const hasClock =
    attempt &&
    attempt.kind !== "mission" &&
    !attempt.endReason &&
    typeof attempt.view?.msLeft === "number";
  return hasClock ? PING_MS.ticking : PING_MS.idle;
}

/** A pupil's page asks when something falls due, and often enough to be known to be online. */
export const PUPIL_PACE: Pace<PupilView> = { everyMs: pingMs, dueMs: msUntilDue };
