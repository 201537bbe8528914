import { useEffect } from "react";
import { useIsVisible } from "@/components/sync/useIsVisible";

/** Keeps a screen that nobody touches from going dark. Browsers allow it on https and localhost. */
export function useWakeLock(isWanted: boolean): void {
  const isHeld = useIsVisible() && isWanted;
  useEffect(() => {
    if (!isHeld || !("wakeLock" in navigator)) return;
    // A device that is saving its battery refuses, and then dims as it always does.
    const lock = navigator.wakeLock.request("screen").catch(() => undefined);
    return () => void lock.then((held) => held?.release());
  }, [isHeld]);
}
