import { useEffect, useState } from "react";

/** The time since a view arrived, by the page's own stopwatch, so the device's date plays no part. */
export function useMsSince(seenAt: number | undefined, running: boolean): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(performance.now()), 100);
    return () => clearInterval(timer);
  }, [running]);
  return running && seenAt !== undefined ? Math.max(0, now - seenAt) : 0;
}
