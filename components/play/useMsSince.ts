import { useEffect, useState } from "react";

/** For the view that came in the page, it is the time since the tab began to load. */
export function msSince(seenAt: number | undefined): number {
  return performance.now() - (seenAt ?? 0);
}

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
