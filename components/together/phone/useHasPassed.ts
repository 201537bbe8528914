import { useEffect, useState } from "react";

/** Whether `ms` have gone by since a view arrived. Without `ms`, they never do. */
export function useHasPassed(seenAt: number | undefined, ms: number | undefined): boolean {
  const [reached, setReached] = useState(-Infinity);
  const dueAt = (seenAt ?? Infinity) + (ms ?? Infinity);
  useEffect(() => {
    if (dueAt === Infinity) return;
    const timer = setTimeout(() => setReached(dueAt), dueAt - performance.now());
    return () => clearTimeout(timer);
  }, [dueAt]);
  return (ms !== undefined && ms <= 0) || reached >= dueAt;
}
