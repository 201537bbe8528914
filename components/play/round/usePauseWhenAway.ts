import { useEffect, useEffectEvent, useRef } from "react";
import type { RoundView } from "@/lib/play/round/view";

interface Handlers {
  /** Must reach the server even though the page is closing. */
  leave: () => void;
  resume: () => void;
}

/** Pauses the clock when the page is hidden, closed or left, and resumes it after a reload. */
export function usePauseWhenAway(round: RoundView, { leave, resume }: Handlers): void {
  // On a reload, the old page's pause arrives after this page was served as running.
  const servedRunning = useRef(round.status === "running");
  const leaveIfRunning = useEffectEvent(() => {
    servedRunning.current = false;
    if (round.status === "running") leave();
  });
  const carryOn = useEffectEvent(resume);

  useEffect(() => {
    const listening = new AbortController();
    const onVisibility = (): void => void (document.hidden && leaveIfRunning());
    document.addEventListener("visibilitychange", onVisibility, listening);
    window.addEventListener("pagehide", () => leaveIfRunning(), listening);
    return () => {
      listening.abort();
      leaveIfRunning();
    };
  }, []);

  const isAway = round.status === "paused" && round.cause === "away";
  useEffect(() => {
    if (!isAway || !servedRunning.current) return;
    servedRunning.current = false;
    carryOn();
  }, [isAway]);
}
