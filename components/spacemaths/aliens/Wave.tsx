"use client";

import { useEffect, useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { tapGuard } from "@/components/play/input/tap-guard";
import { useGamepad } from "@/components/play/input/useGamepad";
import { useSettled } from "@/components/play/input/useSettled";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import type { Level } from "@/lib/spacemaths/sums";
import { hitsIn, isOver, secondsLeft, startWave, WAVE_SECONDS } from "@/lib/spacemaths/aliens/wave";
import { Arena } from "./Arena";
import { Announcement, Ending, Lineup, Pause } from "./Cards";
import styles from "./Wave.module.css";

interface Props {
  level: Level;
  seed: number;
  /** Called once, when the wave ends or is skipped. */
  onDone: (hits: number) => void;
}

/** One wave of three aliens, from its announcement to its end. It fills its parent. */
export function Wave({ level, seed, onDone }: Props): ReactElement {
  const t = useTranslations("aliens");
  const [start] = useState(() => startWave(level, seed));
  const [wave, setWave] = useState(start);
  const [phase, setPhase] = useState<"announced" | "flying" | "paused">("announced");
  const isDone = useRef(false);
  const hits = hitsIn(wave);
  const left = Math.ceil(secondsLeft(wave));
  const isRunning = phase === "flying" && !isOver(wave);
  const isPaused = phase === "paused";
  const fly = (): void => setPhase("flying");
  // The player may still be hammering the last answer, or the fire button.
  const isSettled = useSettled(isRunning ? undefined : phase);
  useEffect(() => tapGuard.beginInterlude(), []);

  function finish(): void {
    if (isDone.current) return;
    isDone.current = true;
    onDone(hits);
  }

  function togglePause(): void {
    if (isRunning) setPhase("paused");
    else if (isPaused) fly();
  }

  useEffect(() => {
    if (!isRunning) return;
    const listening = new AbortController();
    const pauseIfHidden = (): void => setPhase(document.hidden ? "paused" : "flying");
    document.addEventListener("visibilitychange", pauseIfHidden, listening);
    return () => listening.abort();
  }, [isRunning]);

  // Every face button fires, so B skips only from the pause.
  useGamepad((press) => {
    if (press === "start") togglePause();
    if (press === "b" && isPaused && isSettled) finish();
  });

  return (
    <section
      aria-label={t("title")}
      className={styles.wave}
      onKeyDown={(event) => {
        if (event.repeat) return;
        if (event.key === "Escape") finish();
        if (shortcutKey(event) === "p") togglePause();
      }}
    >
      <div className={styles.stage}>
        <Arena start={start} isRunning={isRunning} onNews={setWave} />
        {phase === "announced" && <Announcement wave={wave} isSettled={isSettled} onNext={fly} />}
        {isPaused && <Pause isSettled={isSettled} onNext={fly} />}
        {isOver(wave) && <Ending wave={wave} isSettled={isSettled} onNext={finish} />}
      </div>
      <div className={styles.bar}>
        <Lineup wave={wave} />
        <p role="status" className="spoken">
          {t("hits", { hits })}
        </p>
        <div role="timer" aria-label={t("secondsLeft", { left })} className={styles.time}>
          <i style={{ scale: `${left / WAVE_SECONDS} 1` }} />
        </div>
        <Button
          tone="quiet"
          icon={isPaused ? "play" : "pause"}
          aria-label={t("pause")}
          aria-pressed={isPaused}
          disabled={!isRunning && !isPaused}
          onClick={togglePause}
        />
        <Button
          tone="quiet"
          icon="forward"
          aria-disabled={!isSettled}
          onClick={() => isSettled && finish()}
        >
          {t("skip")}
        </Button>
      </div>
    </section>
  );
}
