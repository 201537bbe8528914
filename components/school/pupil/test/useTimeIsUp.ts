import { useEffect, useEffectEvent, useState } from "react";
import { msSince } from "@/components/play/useMsSince";
import type { SittingView } from "@/lib/school/activity/test/view";

/** Whether the page's own clock has run out, which it knows without a network. */
export function useTimeIsUp(
  view: SittingView,
  seenAt: number | undefined,
  onEnd: () => void,
): boolean {
  const [runOut, setRunOut] = useState<SittingView>();
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (view.status !== "running" || view.msLeft === null) return;
    const timer = setTimeout(
      () => {
        setRunOut(view);
        end();
      },
      view.msLeft - msSince(seenAt),
    );
    return () => clearTimeout(timer);
  }, [view, seenAt]);
  return runOut === view;
}
