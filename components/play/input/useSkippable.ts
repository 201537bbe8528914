import { useEffect } from "react";

function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** While the calling component is shown, any key or tap finishes every animation. */
export function useSkippable(): void {
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("keydown", finishAnimations, listening);
    document.addEventListener("pointerdown", finishAnimations, listening);
    return () => listening.abort();
  }, []);
}
