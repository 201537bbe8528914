"use client";

import { useEffect, useRef, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGamepad } from "@/components/play/input/useGamepad";
import type { GamepadPress } from "@/components/play/input/useGamepad";
import { useGuarded } from "@/components/play/input/useGuarded";
import { useSpoken } from "@/components/play/sound/useSpoken";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import { Choose } from "./Choose";
import type { ChooseProps } from "./Choose";
import styles from "./Entrance.module.css";
import { Instructions } from "./Instructions";
import { SimonFace } from "@/components/simon/Pictures";
import { Ring } from "@/components/simon/Ring";
import { Room } from "@/components/simon/Room";

interface Props extends ChooseProps {
  /** False for a player who has only come back to change the game. */
  asks: boolean;
}

type Screen = "ask" | "instructions" | "choose";

const STEPS: Partial<Record<GamepadPress, number>> = { left: -1, up: -1, right: 1, down: 1 };

function buttonsIn(room: HTMLElement | null): HTMLElement[] {
  return [...(room?.querySelectorAll<HTMLElement>("header ~ * button") ?? [])];
}

export function Entrance({ asks, ...choices }: Props): ReactElement {
  const t = useTranslations("simon");
  const [screen, setScreen] = useState<Screen>(asks ? "ask" : "choose");
  const room = useRef<HTMLElement>(null);
  const guarded = useGuarded(screen);
  useEffect(() => {
    // Choosing a player is optional, so the focus starts on the first game.
    const first = buttonsIn(room.current).find((button) => !button.hasAttribute("aria-pressed"));
    first?.focus({ preventScroll: true });
  }, [screen]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const key = shortcutKey(event);
    if (key === "enter" && event.repeat) event.preventDefault();
    if (screen !== "ask") return;
    if (key === "y" || key === t("ask.yesKey")) setScreen("instructions");
    if (key === "n") setScreen("choose");
  };
  useGamepad((press) => {
    const buttons = buttonsIn(room.current);
    const at = Math.max(
      0,
      buttons.findIndex((button) => button === document.activeElement),
    );
    const step = STEPS[press];
    if (step) buttons.at((at + step) % buttons.length)?.focus();
    else if (press === "a" || press === "start") buttons[at]?.click();
    else if (press === "b") setScreen("choose");
  });

  return (
    <Room ref={room} className={styles.entrance} onKeyDown={onKeyDown} {...guarded}>
      {screen === "ask" && <Ask onAnswer={setScreen} />}
      {screen === "instructions" && <Instructions onDone={() => setScreen("choose")} />}
      {screen === "choose" && <Choose {...choices} />}
    </Room>
  );
}

function Ask({ onAnswer }: { onAnswer: (screen: Screen) => void }): ReactElement {
  const t = useTranslations("simon.ask");
  useSpoken(t("spoken"));
  return (
    <>
      <div className={styles.emblem}>
        <Ring lit={["yellow"]}>
          <SimonFace />
        </Ring>
      </div>
      <h2>{t("question")}</h2>
      <div className={styles.answers}>
        <Button large tone="primary" icon="check" onClick={() => onAnswer("instructions")}>
          {t("yes")}
        </Button>
        <Button large icon="cross" onClick={() => onAnswer("choose")}>
          {t("no")}
        </Button>
      </div>
    </>
  );
}
