import { useEffect, useState } from "react";

/** Longer than the gap in a double press, shorter than it takes to read a question. */
const SETTLE_MS = 600;

/** False just after `step` changes, when a press was probably meant for the step before. */
export function useSettled(step: number | string, ms = SETTLE_MS): boolean {
  const [settledStep, setSettledStep] = useState<number | string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettledStep(step), ms);
    return () => clearTimeout(timer);
  }, [step, ms]);
  return settledStep === step;
}
