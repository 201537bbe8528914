import { useEffect, useRef } from "react";
import { playNotes } from "@/components/play/sound/sound";
import { isWaiting } from "@/lib/play/marks/waiting";
import type { RoundView } from "@/lib/play/round/view";
import { BUZZER, RIGHT, WRONG } from "./sounds";

/**
 * Sounds each verdict and the buzzer once, as they happen, and not again after a reload. There is
 * no buzzer while offline, since a server that was stopped gives the time back. A close answer
 * has no verdict yet, and so no sound.
 */
export function useRoundSounds(
  { step, previous, status }: RoundView,
  secondsLeft: number,
  inTouch: boolean,
): void {
  const outcome = typeof previous === "object" ? previous.outcome : undefined;
  const kind = outcome && !isWaiting(outcome) ? outcome.kind : undefined;
  const verdict = kind === "right" || kind === "wrong" ? kind : undefined;
  const buzzed = inTouch && status === "running" && secondsLeft <= 0;
  const heard = useRef({ step, buzzed: secondsLeft <= 0 });

  useEffect(() => {
    if (heard.current.step < step && verdict) playNotes(verdict === "wrong" ? WRONG : RIGHT);
    heard.current.step = step;
  }, [step, verdict]);

  useEffect(() => {
    if (!buzzed || heard.current.buzzed) return;
    heard.current.buzzed = true;
    playNotes(BUZZER);
  }, [buzzed]);
}
