import { GRACE_MS } from "@/lib/play/round/round";
import type { ShowView } from "@/lib/show/view";

const LAST_SECOND_MS = 1000;

/**
 * The server announces nothing when a round runs out, so the page asks then. It also asks all
 * through the last second, so that a stopped server is noticed before the buzzer sounds.
 */
export function msUntilDue(view: ShowView): number | undefined {
  const round = view.stage === "round" ? view.turn.round : undefined;
  if (round?.status !== "running" || round.msLeft === null) return undefined;
  return round.msLeft > 0 ? round.msLeft - LAST_SECOND_MS : round.msLeft + GRACE_MS;
}
