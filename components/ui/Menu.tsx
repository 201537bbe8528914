"use client";

import { useId, useRef } from "react";
import type { ComponentProps, KeyboardEvent, ReactElement, ReactNode } from "react";
import { Button } from "./Button";
import styles from "./Menu.module.css";

const GAP = 4;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface Props {
  button: ComponentProps<typeof Button>;
  /** Quiet buttons and links. Pressing one closes the menu. */
  children: ReactNode;
}

/** A popover beside its button, worked by Tab or the arrow keys. */
export function Menu({ button, children }: Props): ReactElement {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  function place(): void {
    if (!opener.current || !menu.current) return;
    const { top, bottom, right } = opener.current.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const opensDown = clientHeight - bottom >= top;
    Object.assign(menu.current.style, {
      top: opensDown ? `${bottom + GAP}px` : "auto",
      bottom: opensDown ? "auto" : `${clientHeight - top + GAP}px`,
      right: `${clientWidth - right}px`,
      maxHeight: `${Math.max(clientHeight - bottom, top) - 2 * GAP}px`,
    });
  }

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by || !menu.current?.matches(":popover-open")) return;
    event.preventDefault();
    const items = [...menu.current.querySelectorAll<HTMLElement>("a, button")];
    const at = items.findIndex((item) => item === document.activeElement);
    items.at(at === -1 ? Math.min(by, 0) : (at + by) % items.length)?.focus();
  }

  return (
    <div className={styles.holder} onKeyDown={step}>
      <Button tone="quiet" {...button} ref={opener} popoverTarget={id} onClick={place} />
      <div
        ref={menu}
        id={id}
        popover="auto"
        className={styles.menu}
        onClickCapture={() => menu.current?.hidePopover()}
      >
        {children}
      </div>
    </div>
  );
}
