import { useMsSince } from "@/components/game/useMsSince";

/** Whole seconds until the buzzer, and negative after it. */
export function useCountdown(msLeft: number, seenAt: number | undefined, running: boolean): number {
  return Math.ceil((msLeft - useMsSince(seenAt, running)) / 1000);
}
