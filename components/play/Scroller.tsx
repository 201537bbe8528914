"use client";

import { useEffect, useRef, useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { keepFocus } from "@/components/ui/keep-focus";
import styles from "./Scroller.module.css";

/** Distances are shares of what is in sight. */
const PAGE = 0.8;
const KEY_STEPS: Record<string, number> = {
  ArrowDown: 0.25,
  ArrowUp: -0.25,
  PageDown: PAGE,
  PageUp: -PAGE,
  End: Infinity,
  Home: -Infinity,
};

/** A screen's one long list. It says when there is more, and the keys scroll it from anywhere. */
export function Scroller({ children }: { children: ReactNode }): ReactElement {
  const t = useTranslations("common");
  const pane = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState<"below" | "above">();

  useEffect(() => {
    const list = pane.current;
    if (!list) return;
    const measure = (): void => {
      const hidden = list.scrollHeight - list.clientHeight;
      setMore(hidden < 2 ? undefined : hidden - list.scrollTop < 2 ? "above" : "below");
    };
    const onKey = (event: KeyboardEvent): void => {
      const step = KEY_STEPS[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      scroll(list, step);
    };
    const listening = new AbortController();
    const resizing = new ResizeObserver(measure);
    for (const box of [list, ...list.children]) resizing.observe(box);
    list.addEventListener("scroll", measure, listening);
    document.addEventListener("keydown", onKey, listening);
    return () => {
      resizing.disconnect();
      listening.abort();
    };
  }, []);

  return (
    <div className={styles.scroller}>
      <div
        ref={pane}
        tabIndex={more && 0}
        className={classes(styles.pane, more === "below" && styles.fades)}
      >
        {children}
      </div>
      {more && (
        <Button
          icon={more === "below" ? "down" : "up"}
          className={styles.more}
          // Enter must still move the show on after a click here.
          onMouseDown={keepFocus}
          onClick={() => scroll(pane.current, more === "below" ? PAGE : -Infinity)}
        >
          {t(`more.${more}`)}
        </Button>
      )}
    </div>
  );
}

function scroll(list: HTMLElement | null, step: number): void {
  if (!list) return;
  const wanted = list.scrollTop + list.clientHeight * step;
  list.scrollTop = Math.max(0, Math.min(wanted, list.scrollHeight));
}
