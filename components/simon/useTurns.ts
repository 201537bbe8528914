import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Colour } from "@/lib/simon/calls";
import { afterPress, afterWaiting, flashMs } from "@/lib/simon/phases";
import type { TurnPhase, NextPhase } from "@/lib/simon/phases";
import { wantedNow } from "@/lib/simon/rules";
import type { SimonMove, SimonState } from "@/lib/simon/rules";
import { soundMiss, soundPad, soundWaited } from "./sounds";

const GLOW_MS = 340;
const PAUSED: TurnPhase = { name: "paused" };
const READY: TurnPhase = { name: "ready" };
const VERDICT: TurnPhase = { name: "verdict" };
const OVER: TurnPhase = { name: "over" };

interface Turns {
  phase: TurnPhase;
  lit: Colour | undefined;
  press: (colour: Colour) => void;
  pause: () => void;
  /** Begins the turn again, since nobody remembers half a sequence. */
  resume: () => void;
}

function phaseOf(state: SimonState, begun: { turn: number; phase: TurnPhase }): TurnPhase {
  const isResting = begun.phase === PAUSED || begun.phase === OVER;
  if (!isResting && begun.turn !== state.turn) return VERDICT;
  return state.ending ? OVER : begun.phase;
}

/** Runs the lights and the clock of each turn, and sends the turn when it ends. */
export function useTurns(state: SimonState, send: (move: SimonMove) => void): Turns {
  const { turn } = state;
  const [begun, setBegun] = useState({ turn, phase: turn === 0 && !state.ending ? READY : PAUSED });
  const [glow, setGlow] = useState<{ colour: Colour }>();
  const phase = phaseOf(state, begun);
  const wanted = wantedNow(state);

  const take = (step: NextPhase): void => {
    if (step.name !== "played") return setBegun({ turn, phase: step });
    const { presses } = step;
    if (presses.join() !== wanted.join()) soundMiss();
    else if (presses.length === 0) soundWaited();
    send({ type: "turn", turn, presses });
  };
  const pause = (): void => take(PAUSED);
  const flashing = phase.name === "showing" && phase.lit ? wanted[phase.at] : undefined;

  // Each wait starts when the last has ended, so a late timer can never bunch the flashes.
  const takeLater = useEffectEvent(take);
  const startWaiting = useEffectEvent(() => {
    if (flashing) soundPad(flashing, flashMs(turn).lit);
    const next = afterWaiting(state, phase);
    return next && setTimeout(() => takeLater(document.hidden ? PAUSED : next.step), next.ms);
  });
  useEffect(() => {
    const timer = startWaiting();
    return () => clearTimeout(timer);
  }, [phase, turn]);

  useEffect(() => {
    const pauseIfHidden = (): void => void (document.hidden && takeLater(PAUSED));
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => document.removeEventListener("visibilitychange", pauseIfHidden);
  }, []);

  useEffect(() => {
    const timer = glow && setTimeout(() => setGlow(undefined), GLOW_MS);
    return () => clearTimeout(timer);
  }, [glow]);

  const pressedAt = useRef(-Infinity);
  const press = (colour: Colour): void => {
    const now = performance.now();
    const step = afterPress(state, phase, colour, now - pressedAt.current);
    pressedAt.current = now;
    if (!step) return;
    const isRight = "presses" in step && wanted[step.presses.length - 1] === colour;
    if (isRight) soundPad(colour, GLOW_MS);
    setGlow(isRight ? { colour } : undefined);
    take(step);
  };

  const missed = phase === VERDICT || phase.name === "over" ? state.miss?.wanted : undefined;
  return {
    phase,
    lit: flashing ?? missed ?? glow?.colour,
    press,
    pause,
    resume: () => take(READY),
  };
}
