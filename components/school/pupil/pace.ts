import type { Pace } from "@/components/sync/useFollow";
import { PING_MS } from "@/lib/school/room/settings";
import type { PupilView } from "@/lib/school/room/views";
import { GRACE_MS } from "@/lib/play/round/round";

function msUntilDue({ room, attempt }: PupilView): number | undefined {
  const round = attempt?.kind === "quiz" ? attempt.view : undefined;
  return round?.status === "running" && round.msLeft !== null
    ? round.msLeft + GRACE_MS
    : room.msToOpen;
}

/** A paused clock is pinged as often, or the silence would count as time offline on resuming. */
function pingMs({ room, attempt }: PupilView): number | undefined {
  if (room.phase === "closed") return undefined;
  const hasClock = attempt?.kind === "quiz" && !attempt.endReason && attempt.view.msLeft !== null;
  return hasClock ? PING_MS.ticking : PING_MS.idle;
}

/** A pupil's page asks when something falls due, and often enough to be known to be online. */
export const PUPIL_PACE: Pace<PupilView> = { everyMs: pingMs, dueMs: msUntilDue };
