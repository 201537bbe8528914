import { useEffect, useState } from "react";

/**
 * Whole seconds until the buzzer, and negative after it. It counts on from what the server said
 * at `seenAt`, so the device's date plays no part.
 */
export function useCountdown(msLeft: number, seenAt: number | undefined, running: boolean): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(performance.now()), 100);
    return () => clearInterval(timer);
  }, [running]);
  const elapsed = running && seenAt !== undefined ? Math.max(0, now - seenAt) : 0;
  return Math.ceil((msLeft - elapsed) / 1000);
}
