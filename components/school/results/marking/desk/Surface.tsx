import { useLayoutEffect, useRef } from "react";
import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { isTyping } from "@/components/school/results/marking/Marker";
import { isEnter, shortcutKey } from "@/components/ui/keys";
import styles from "./Surface.module.css";

/** Puts the focus where a key gives the marks. */
export function focusSurface(): void {
  const surface = document.querySelector<HTMLElement>("[data-surface]");
  (surface?.querySelector<HTMLElement>("[data-marks]") ?? surface)?.focus({ preventScroll: true });
}

/** Steps through the buttons that share a key, so that Enter presses the one that is meant. */
export function focusNext(key: string): void {
  const selector = `[data-surface] [aria-keyshortcuts="${key}"]`;
  const buttons = [...document.querySelectorAll<HTMLElement>(selector)];
  const at = buttons.findIndex((button) => button === document.activeElement);
  buttons[(at + 1) % buttons.length]?.focus();
}

interface Props {
  label: string;
  /** What each key does, by its name in lower case. */
  keys?: Record<string, (() => void) | undefined>;
  children: ReactNode;
}

/** What lies on the desk. It takes the focus when it appears, and then answers to single keys. */
export function Surface({ label, keys = {}, children }: Props): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  // Before it is painted, or a quick key would find nothing focused.
  useLayoutEffect(() => {
    // The arrow keys step through a closed list of questions, which must keep the focus for that.
    if (!document.activeElement?.matches("select:focus-visible")) focusSurface();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const { target } = event;
    if (target instanceof HTMLTextAreaElement && isEnter(event) && !event.shiftKey) {
      event.preventDefault();
      return focusSurface();
    }
    const key = shortcutKey(event) ?? "";
    const isForButton = key === "enter" && target instanceof HTMLButtonElement;
    // A key that is held down must not reach the answers that follow.
    if (event.repeat && key === "enter") event.preventDefault();
    // The field for ten marks or more has no use for a letter.
    const isSpare = /^[a-z]$/.test(key) && (target as Element).matches("[data-marks]");
    if (!keys[key] || (isTyping(event) && !isSpare) || isForButton) return;
    event.preventDefault();
    if (!event.repeat) keys[key]();
  }

  return (
    <div
      ref={surface}
      className={styles.surface}
      role="group"
      aria-label={label}
      tabIndex={-1}
      data-surface
      data-autofocus
      onKeyDown={onKeyDown}
    >
      {children}
    </div>
  );
}
