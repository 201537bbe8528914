import { useRef, useState } from "react";
import type { ComponentProps } from "react";
import { keepFocus } from "@/components/ui/keep-focus";

/** Less than this is a tap from a finger that wobbled. */
const DRAG_PX = 10;

export interface Dragged {
  colour: number;
  /** The hole that it was lifted from, or undefined for the colour bar. */
  from?: number;
}

export interface PegDrag {
  carried: (Dragged & { x: number; y: number }) | undefined;
  /** Spread on a button. Its `onTap` is not called at the end of a drag. */
  handlesFor: (peg: Dragged | undefined, onTap: () => void) => ComponentProps<"button">;
}

/** Pointer events rather than the browser's drag and drop, which phones lack. */
export function usePegDrag(onDrop: (peg: Dragged, hole: number) => void): PegDrag {
  const [carried, setCarried] = useState<PegDrag["carried"]>();
  const press = useRef<{ x: number; y: number; dragged: boolean }>(undefined);

  const handlesFor: PegDrag["handlesFor"] = (peg, onTap) => ({
    // The board keeps the focus, so that its keys go on working.
    onMouseDown: keepFocus,
    onPointerDown(event) {
      press.current = { x: event.clientX, y: event.clientY, dragged: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove({ clientX: x, clientY: y, buttons }) {
      const start = press.current;
      if (!peg || !start || buttons === 0) return;
      start.dragged ||= Math.hypot(x - start.x, y - start.y) > DRAG_PX;
      if (start.dragged) setCarried({ ...peg, x, y });
    },
    onPointerUp({ clientX, clientY, currentTarget }) {
      setCarried(undefined);
      if (!peg || !press.current?.dragged) return;
      const under = document.elementFromPoint(clientX, clientY);
      const hole = under?.closest<HTMLElement>("[data-hole]")?.dataset.hole;
      if (currentTarget.contains(under)) press.current = undefined;
      else if (hole !== undefined) onDrop(peg, Number(hole));
    },
    onPointerCancel: () => setCarried(undefined),
    onClick(event) {
      if (event.detail === 0 || !press.current?.dragged) onTap();
      press.current = undefined;
    },
  });
  return { carried, handlesFor };
}
