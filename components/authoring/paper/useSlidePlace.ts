import { useFragment } from "@/components/ui/useFragment";

export interface SlidePlace {
  /** A place among the slides' steps, of which 0 is the title. */
  step: number;
  isFull: boolean;
}

function moveTo({ step, isFull }: SlidePlace): void {
  history.replaceState(null, "", `#step=${step}${isFull ? "&full" : ""}`);
  window.dispatchEvent(new Event("hashchange"));
}

/** Kept in the address's fragment, which outlives a reload and costs no request. */
export function useSlidePlace(lastStep: number): [SlidePlace, (place: SlidePlace) => void] {
  const fragment = useFragment();
  const [, step = 0, full] = /^step=(\d+)(&full)?$/.exec(fragment) ?? [];
  return [{ step: Math.min(Number(step), lastStep), isFull: full !== undefined }, moveTo];
}
