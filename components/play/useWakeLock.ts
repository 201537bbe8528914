import { useEffect } from "react";
import { useIsVisible } from "@/components/sync/useIsVisible";
import { playAwakeVideo } from "./awake-video";

/** Keeps a screen that nobody touches from going dark. Over plain http there is no lock to ask for. */
export function useWakeLock(isWanted: boolean): void {
  const isHeld = useIsVisible() && isWanted;
  useEffect(() => {
    if (!isHeld) return;
    if (!("wakeLock" in navigator)) return playAwakeVideo();
    // A device that is saving its battery refuses, and then dims as it always does.
    const lock = navigator.wakeLock.request("screen").catch(() => undefined);
    return () => void lock.then((held) => held?.release());
  }, [isHeld]);
}
