import type { PointerEvent as ReactPointerEvent } from "react";

/** A press that wanders less than this is still a tap. */
const WANDER_PX = 14;
/** The page scrolls while something is held this near its top or bottom. */
const EDGE_PX = 56;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Call on `pointerdown`. The element follows the pointer, and `onDrop` gets the `data-place` of
 * what it is let go over. A touch that the browser takes for scrolling drags nothing.
 */
export function startDrag(
  start: ReactPointerEvent<HTMLElement>,
  onDrop: (place: number) => void,
): void {
  if (!start.isPrimary || start.button !== 0) return;
  const { currentTarget: held, pageX, pageY } = start;
  const listening = new AbortController();
  let over: HTMLElement | undefined;

  const move = (event: PointerEvent): void => {
    const [x, y] = [event.pageX - pageX, event.pageY - pageY];
    if (!held.hasAttribute("data-dragged") && Math.hypot(x, y) < WANDER_PX) return;
    held.toggleAttribute("data-dragged", true);
    held.style.translate = `${x}px ${y}px`;
    over?.removeAttribute("data-over");
    over = document
      .elementsFromPoint(event.clientX, event.clientY)
      .find((one): one is HTMLElement => one.hasAttribute("data-place") && !one.contains(held));
    over?.toggleAttribute("data-over", true);
    const lowest = innerHeight - EDGE_PX;
    scrollBy(0, (Math.min(0, event.clientY - EDGE_PX) + Math.max(0, event.clientY - lowest)) / 3);
  };
  const end = ({ type }: PointerEvent): void => {
    listening.abort();
    if (!held.hasAttribute("data-dragged")) return;
    held.removeAttribute("data-dragged");
    held.style.translate = "";
    over?.removeAttribute("data-over");
    // Letting go also clicks what was held.
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (over && type === "pointerup") onDrop(Number(over.dataset.place));
  };
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", end, listening);
  addEventListener("pointercancel", end, listening);
}
