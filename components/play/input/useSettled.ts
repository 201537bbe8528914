import { useEffect, useState } from "react";
import { tapGuard } from "./tap-guard";

/**
 * False after `screen` changes, for as long as a press is probably meant for the screen before.
 * Without a `screen` there is nothing to guard.
 */
export function useSettled(screen: number | string | undefined): boolean {
  const [settled, setSettled] = useState<number | string>();
  useEffect(() => {
    if (screen === undefined) return;
    const forget = tapGuard.watch(() => setSettled(screen));
    return () => {
      forget();
      setSettled(undefined);
    };
  }, [screen]);
  return screen === undefined || settled === screen;
}
