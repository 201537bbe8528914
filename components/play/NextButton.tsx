"use client";

import { useEffect, useEffectEvent, useRef } from "react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useSettled } from "./input/useSettled";

interface Props {
  onPress: () => void;
  busy?: boolean;
  children: ReactNode;
}

/** The button that moves to the next screen. Enter presses it, but not a held or doubled Enter. */
export function NextButton({ onPress, busy, children }: Props): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const ready = useSettled("shown") && !busy;

  // A tap on the background takes the focus away, and Enter should still work after that.
  const onStrayKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.repeat || event.target !== document.body) return;
    event.preventDefault();
    if (ready) onPress();
  });
  useEffect(() => {
    const listening = new AbortController();
    button.current?.focus({ preventScroll: true });
    document.addEventListener("keydown", (event) => onStrayKey(event), listening);
    return () => listening.abort();
  }, []);

  return (
    <Button
      ref={button}
      tone="primary"
      large
      aria-disabled={!ready}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={() => ready && onPress()}
    >
      {children}
    </Button>
  );
}
