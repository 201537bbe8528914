"use client";

import { useEffect, useEffectEvent, useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGamepad } from "@/components/play/input/useGamepad";
import { useSettled } from "@/components/play/input/useSettled";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import type { RoundMove } from "@/lib/play/round/moves";
import type { CloseCall } from "@/lib/show/rulings";
import styles from "./CloseCall.module.css";

interface Props {
  call: CloseCall;
  busy: boolean;
  onMove: (move: RoundMove) => void;
}

/** Yes or no, by a tap, the label's first letter or a gamepad. Neither has Enter, which answers. */
export function CloseCallButtons({ call, busy, onMove }: Props): ReactElement {
  const t = useTranslations("show.closeCall");
  const group = useRef<HTMLDivElement>(null);
  const { question } = call;
  const ready = useSettled(question) && !busy;
  const choices = [
    { icon: "check", label: t("yes"), pad: "a", marks: call.marks },
    { icon: "cross", label: t("no"), pad: "b", marks: 0 },
  ] as const;
  const decide = (choice: { marks: number } | undefined): void => {
    if (ready && choice) onMove({ type: "rule", question, marks: choice.marks });
  };

  useGamepad((press) => decide(choices.find(({ pad }) => pad === press)));
  // A tap on the background takes the focus away, and the keys should still work after that.
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isHere = event.target === document.body || group.current?.contains(event.target as Node);
    if (!isHere) return;
    if (event.repeat) return event.key === "Enter" ? event.preventDefault() : undefined;
    decide(choices.find(({ label }) => label.charAt(0).toLowerCase() === shortcutKey(event)));
  });
  useEffect(() => {
    const listening = new AbortController();
    group.current?.focus({ preventScroll: true });
    document.addEventListener("keydown", (event) => onKey(event), listening);
    return () => listening.abort();
  }, [question]);

  return (
    <div ref={group} role="group" aria-label={t("ask")} tabIndex={-1} className={styles.buttons}>
      {choices.map((choice) => (
        <Button
          key={choice.pad}
          large
          icon={choice.icon}
          aria-disabled={!ready}
          aria-keyshortcuts={choice.label.charAt(0)}
          onClick={() => decide(choice)}
        >
          {choice.label} <kbd aria-hidden="true">{choice.label.charAt(0)}</kbd>
        </Button>
      ))}
    </div>
  );
}
