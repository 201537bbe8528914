import { useEffect, useState } from "react";
import { TOGETHER } from "@/lib/together/plan";
import type { GameFace } from "@/lib/together/views";

/** Whether an answer or the winner is still kept from the room. */
export function useHeldBreath({ stage, step, msInStage }: GameFace): boolean {
  const isSecret = stage.name === "reveal" || stage.name === "podium";
  const arrived = { step, ms: isSecret ? TOGETHER.breathMs - msInStage : 0 };
  // Only a stage's first view counts, so that later ones, or a pause, cannot prolong the wait.
  const [wait, setWait] = useState(arrived);
  if (wait.step !== step) setWait(arrived);
  useEffect(() => {
    if (wait.ms <= 0) return;
    const timer = setTimeout(() => setWait({ ...wait, ms: 0 }), wait.ms);
    return () => clearTimeout(timer);
  }, [wait]);
  return (wait.step === step ? wait : arrived).ms > 0;
}
