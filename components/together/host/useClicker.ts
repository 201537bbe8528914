import { useEffect, useEffectEvent, useRef } from "react";
import { shortcutKey } from "@/components/ui/keys";

export type Click = "next" | "back" | "pause";

/** A presenter's clicker sends Page Down and Page Up, and B or a full stop to blank the screen. */
const CLICKS: Record<string, Click> = {
  " ": "next",
  enter: "next",
  arrowright: "next",
  pagedown: "next",
  arrowleft: "back",
  pageup: "back",
  b: "pause",
  ".": "pause",
};

const TAKES_KEYS = "select, textarea, input:not([type=checkbox])";
const TAKES_PRESS = "a, button, input, summary";
const IN_FRONT = "dialog[open], [aria-expanded=true]";

/** Hears the keys that drive the game, wherever the focus is, except in a field or a dialog. */
export function useClicker(onClick: (click: Click) => void): void {
  // Space after a tap on "Accept" means "go on". After Tab, it means the control that has the focus.
  const cameByPointer = useRef(false);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const [key = "", target] = [shortcutKey(event), event.target as Element];
    if (key === "tab") cameByPointer.current = false;
    const click = CLICKS[key];
    if (!click || target.closest(TAKES_KEYS) || document.querySelector(IN_FRONT)) return;
    const isPress = key === " " || key === "enter";
    const isOwn = target.closest(TAKES_PRESS) && !target.closest("[data-next]");
    if (isPress && isOwn && !cameByPointer.current) return;
    event.preventDefault();
    if (!event.repeat) onClick(click);
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("keydown", (event) => onKey(event), listening);
    document.addEventListener("pointerdown", () => (cameByPointer.current = true), listening);
    return () => listening.abort();
  }, []);
}
