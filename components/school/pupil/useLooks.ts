import { useEffect, useRef } from "react";
import { useIsVisible } from "@/components/sync/useIsVisible";
import { PING_MS } from "@/lib/school/room/settings";
import type { PupilView } from "@/lib/school/room/views";
import { GRACE_MS } from "@/lib/play/round/round";
import type { PupilPlay } from "./seat";

/** Until time alone changes the view. The server keeps no timers, so it has to be asked then. */
function msUntilDue({ room, attempt }: PupilView): number | undefined {
  const round = attempt?.kind === "quiz" ? attempt.view : undefined;
  return round?.status === "running" && round.msLeft !== null
    ? round.msLeft + GRACE_MS
    : room.msToOpen;
}

/** A paused clock counts too: a long silence would be taken for time offline once it ran again. */
function pingMs({ attempt }: PupilView): number {
  const hasClock = attempt?.kind === "quiz" && !attempt.endReason && attempt.view.msLeft !== null;
  return hasClock ? PING_MS.ticking : PING_MS.idle;
}

/** Asks for the view when something falls due, and often enough to be known to be online. */
export function useLooks({ view, seenAt, pending, look }: PupilPlay): void {
  const isWanted = useIsVisible() && view.room.phase !== "closed";
  const [dueMs, quietMs, isSending] = [msUntilDue(view), pingMs(view), pending.length > 0];
  const askedAt = useRef<number>(undefined);

  useEffect(() => {
    if (!isWanted || isSending) {
      askedAt.current = undefined;
      return;
    }
    const ping = (): void => {
      askedAt.current = performance.now();
      timer = setTimeout(ping, quietMs);
      look();
    };
    askedAt.current ??= performance.now();
    let timer = setTimeout(ping, askedAt.current + quietMs - performance.now());
    return () => clearTimeout(timer);
  }, [isWanted, isSending, quietMs, look]);

  useEffect(() => {
    // What lies further off is met by a later ping.
    if (!isWanted || dueMs === undefined || seenAt === undefined || dueMs > 2 * PING_MS.idle)
      return;
    const timer = setTimeout(look, seenAt + dueMs - performance.now());
    return () => clearTimeout(timer);
  }, [isWanted, dueMs, seenAt, look]);
}
