import { useMsSince } from "@/components/play/useMsSince";

/** Whole seconds until the buzzer, and negative after it. Infinite without a clock. */
export function useCountdown(
  msLeft: number | null,
  seenAt: number | undefined,
  running: boolean,
): number {
  const msSince = useMsSince(seenAt, running && msLeft !== null);
  return Math.ceil(((msLeft ?? Infinity) - msSince) / 1000);
}
