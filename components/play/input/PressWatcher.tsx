"use client";

import { useEffect, useSyncExternalStore } from "react";
import type { ReactElement } from "react";
import { Icon } from "@/components/ui/Icon";
import styles from "./PressWatcher.module.css";
import { tapGuard } from "./tap-guard";

/** Modifier keys such as Shift do not count as presses. */
const PRESSING_KEY = /^(.|Enter|Escape|Backspace|Arrow\w+|Page\w+)$/u;

function onKeyDown({ key }: KeyboardEvent): void {
  // A player who moves the focus has seen this screen.
  if (key === "Tab") tapGuard.settleNow();
  else if (PRESSING_KEY.test(key)) tapGuard.press(key);
}

function watchPresses(): () => void {
  const listening = new AbortController();
  const early = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", ({ x, y }) => tapGuard.hold({ x, y }), early);
  addEventListener("pointerup", tapGuard.lift, early);
  addEventListener("pointercancel", tapGuard.lift, early);
  // The context menu swallows the release of the mouse button that opened it.
  addEventListener("contextmenu", tapGuard.lift, early);
  addEventListener("keydown", onKeyDown, early);
  // After the field's own handler, since a render before it would put the old value back.
  addEventListener("input", tapGuard.settleNow, listening);
  return () => listening.abort();
}

/** Tells the tap guard of every press, and shows a raised hand if presses keep being ignored. */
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
