import { useEffect, useEffectEvent, useRef } from "react";
import type { RoundView } from "@/lib/play/round/view";

interface Handlers {
  /** Must reach the server even though the page is closing. */
  leave: () => void;
  resume: () => void;
}

/** Stops the clock when the page is hidden, closed or left. After a mere reload it runs on. */
export function usePauseWhenAway(round: RoundView, { leave, resume }: Handlers): void {
  // The page that a reload replaces says that it has left only after this one was served.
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
