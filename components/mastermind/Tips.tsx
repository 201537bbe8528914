"use client";

import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { Button } from "@/components/ui/Button";
import { keepFocus } from "@/components/ui/keep-focus";
import styles from "./Tips.module.css";

const TIPS = ["pegs", "tap", "nothing", "hold", "fit", "rows", "five", "help"] as const;
const TIP_MS = 9000;

export function Tips({
  running,
  onToggle,
}: {
  running: boolean;
  onToggle: () => void;
}): ReactElement {
  const t = useTranslations("mastermindHelp");
  const [shown, setShown] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setShown((tip) => (tip + 1) % TIPS.length), TIP_MS);
    return () => clearInterval(timer);
  }, [running]);
  return (
    <div className={styles.tips}>
      <p key={shown} className={running ? styles.running : undefined}>
        {t(`tips.${TIPS[shown] ?? "pegs"}`)}
      </p>
      <Button
        tone="quiet"
        icon={running ? "pause" : "play"}
        aria-label={t(running ? "stopTips" : "startTips")}
        onMouseDown={keepFocus}
        onClick={onToggle}
      />
      <MuteSwitch />
    </div>
  );
}
