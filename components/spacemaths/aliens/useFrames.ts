import { useEffect, useEffectEvent } from "react";

/** A longer gap is a stall or a hidden tab, which must not cost the player time. */
const LONGEST_FRAME_MS = 250;

/** Calls `onFrame` before each frame, with the milliseconds since the one before. */
export function useFrames(onFrame: (ms: number) => void, enabled = true): void {
  const tell = useEffectEvent(onFrame);
  useEffect(() => {
    if (!enabled) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      tell(Math.min(now - (last ?? now), LONGEST_FRAME_MS));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [enabled]);
}
