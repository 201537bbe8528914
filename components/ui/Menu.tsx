"use client";

import { useEffect, useId, useRef, useState } from "react";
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

/** A list beside its button, worked by Tab or the arrow keys. Safari 16 has no popovers. */
export function Menu({ button, children }: Props): ReactElement {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  function close(): void {
    opener.current?.focus({ preventScroll: true });
    setIsOpen(false);
  }

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!menu.current?.parentElement?.contains(target as Node)) setIsOpen(false);
    };
    document.addEventListener("pointerdown", closeIfOutside, listening);
    document.addEventListener("focusin", closeIfOutside, listening);
    // Heard on the document, since Safari gives a pressed button no focus.
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close(), listening);
    return () => listening.abort();
  }, [isOpen]);

  function toggle(): void {
    place();
    setIsOpen(!isOpen);
  }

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
    if (!by || !isOpen || !menu.current) return;
    event.preventDefault();
    const items = [...menu.current.querySelectorAll<HTMLElement>("a, button")];
    const at = items.findIndex((item) => item === document.activeElement);
    items.at(at === -1 ? Math.min(by, 0) : (at + by) % items.length)?.focus();
  }

  return (
    <div className={styles.holder} onKeyDown={step}>
      <Button
        tone="quiet"
        {...button}
        ref={opener}
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={toggle}
      />
      <div ref={menu} id={id} hidden={!isOpen} className={styles.menu} onClickCapture={close}>
        {children}
      </div>
    </div>
  );
}
