"use client";

import { useEffect, useSyncExternalStore } from "react";
import type { ReactElement } from "react";
import { Icon } from "@/components/ui/Icon";
import styles from "./PressWatcher.module.css";
import { tapGuard } from "./tap-guard";

/** Tab, Shift and their like press nothing. */
const PRESSING_KEY = /^(.|Enter|Escape|Backspace|Arrow\w+)$/u;

function watchPresses(): () => void {
  const listening = new AbortController();
  const early = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", tapGuard.hold, early);
  addEventListener("pointerup", tapGuard.press, early);
  addEventListener("pointercancel", tapGuard.press, early);
  addEventListener("keydown", ({ key }) => PRESSING_KEY.test(key) && tapGuard.press(), early);
  // After the field's own handler, since a render before it would put the old value back.
  addEventListener("input", tapGuard.settleNow, listening);
  return () => listening.abort();
}

/** Tells the tap guard of every press, and shows a raised hand to a player who presses in vain. */
export function PressWatcher({ hint }: { hint: string }): ReactElement | false {
  useEffect(watchPresses, []);
  const isShown = useSyncExternalStore(tapGuard.subscribe, tapGuard.needsHint, () => false);
  return (
    isShown && (
      <p aria-live="polite" className={styles.hint}>
        <Icon name="hand" /> {hint}
      </p>
    )
  );
}
