import { useEffect, useRef, useState } from "react";
import type { PointerEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { shortcutKey } from "@/components/ui/keys";
import type { Level } from "@/lib/spacemaths/sums";
import { advanceWave, hitsIn, isOver, secondsLeft } from "@/lib/spacemaths/aliens/wave";
import type { WaveState } from "@/lib/spacemaths/aliens/wave";
import { Joystick } from "./joystick";
import { makePainter } from "./painter";
import type { Painter } from "./painter";
import { soundChanges } from "./sounds";
import { useFrames } from "./useFrames";
import styles from "./Wave.module.css";

interface Props {
  start: WaveState;
  isRunning: boolean;
  /** Told of a hit, of each second and of the end, not of every frame. */
  onNews: (wave: WaveState) => void;
}

function newsIn(wave: WaveState): string {
  return [hitsIn(wave), Math.ceil(secondsLeft(wave)), isOver(wave)].join();
}

function painterFor(canvas: HTMLCanvasElement, level: Level): Painter | undefined {
  return makePainter(canvas, level, matchMedia("(prefers-reduced-motion: reduce)").matches);
}

export function Arena({ start, isRunning, onNews }: Props): ReactElement {
  const t = useTranslations("aliens");
  const field = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(undefined);
  const played = useRef({ wave: start, ms: 0 });
  const [joystick] = useState(() => new Joystick());

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const resizes = new ResizeObserver(() => {
      painter.current = painterFor(element, start.level);
      painter.current?.paint(played.current.wave);
    });
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [start.level]);

  useEffect(() => {
    if (isRunning) field.current?.focus();
  }, [isRunning]);

  useFrames((frameMs) => {
    const before = played.current.wave;
    const ms = played.current.ms + frameMs;
    joystick.pollGamepad();
    const wave = advanceWave(before, ms, (now) => joystick.read(now));
    played.current = { wave, ms };
    painter.current?.paint(wave);
    soundChanges(before, wave);
    if (newsIn(wave) !== newsIn(before)) onNews(wave);
  }, isRunning);

  function point({ nativeEvent }: PointerEvent): void {
    if (painter.current) joystick.point(painter.current.fieldX(nativeEvent.offsetX));
  }

  return (
    <div
      ref={field}
      role="application"
      aria-label={t("field")}
      tabIndex={0}
      inert={!isRunning}
      className={styles.arena}
      onKeyDown={(event) => {
        if (shortcutKey(event) && joystick.pressKey(event.code)) event.preventDefault();
      }}
      onKeyUp={(event) => joystick.releaseKey(event.code)}
      onBlur={() => joystick.releaseAll()}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        point(event);
        joystick.pressPointer();
      }}
      onPointerMove={point}
      onLostPointerCapture={() => joystick.releasePointer()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <canvas ref={canvas} />
    </div>
  );
}
