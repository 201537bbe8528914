import { useEffect, useState } from "react";

/** The time since a view arrived. For the page's first view, it counts from the page's load. */
export function msSince(seenAt: number | undefined): number {
  return performance.now() - (seenAt ?? 0);
}

/** Like `msSince`, but it keeps updating. It ignores the device's date, which may be wrong. */
export function useMsSince(seenAt: number | undefined, running: boolean): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(performance.now()), 100);
    return () => clearInterval(timer);
  }, [running]);
  return running && seenAt !== undefined ? Math.max(0, now - seenAt) : 0;
}
