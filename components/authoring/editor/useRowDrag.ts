import { useEffect, useEffectEvent, useState } from "react";
import type { PointerEvent as ReactPointerEvent, RefObject } from "react";
import { flushSync } from "react-dom";

/** A pointer that moves fewer pixels than this meant to press. */
const SLIP = 6;
/** The page scrolls while the pointer is this near its top or bottom. */
const EDGE = 72;

interface Grip {
  from: number;
  pointerId: number;
  /** Where the pointer went down, from the top of the page. */
  start: number;
}

export interface RowDrag {
  from: number;
  to: number;
}

/** The place among the other rows that a point on the screen stands for. */
function placeAt(list: Element, from: number, y: number): number {
  return [...list.children].filter((row, at) => {
    const { top, height } = row.getBoundingClientRect();
    return at !== from && top + height / 2 < y;
  }).length;
}

/** Letting go of a row must not also press it. */
function swallowClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const stop = (): void => listening.abort();
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 0) event.stopPropagation();
      stop();
    },
    options,
  );
  addEventListener("pointerdown", stop, options);
}

/** Drags a row of a list: by its `data-grip` with a finger, and by its words too with a mouse. */
export function useRowDrag(
  list: RefObject<HTMLElement | null>,
  onDrop: (drag: RowDrag) => void,
): [RowDrag | undefined, (event: ReactPointerEvent, from: number) => void] {
  const [grip, setGrip] = useState<Grip>();
  const [drag, setDrag] = useState<RowDrag>();
  const drop = useEffectEvent(onDrop);

  useEffect(() => {
    const rows = list.current;
    const row = grip && rows?.children[grip.from];
    if (!grip || !rows || !(row instanceof HTMLElement)) return;
    const { from, pointerId, start } = grip;
    let y = start - scrollY;
    let frame: number | undefined;

    const follow = (): void => {
      const beyond = Math.min(0, y - EDGE) + Math.max(0, y - innerHeight + EDGE);
      const { top, bottom } = rows.getBoundingClientRect();
      if (beyond < 0 ? top < EDGE : bottom > innerHeight - EDGE) scrollBy(0, beyond / 4);
      const held = Math.min(bottom, Math.max(top, y));
      row.style.setProperty("--dragged", `${held + scrollY - start}px`);
      const to = placeAt(rows, from, y);
      setDrag((shown) => (shown?.to === to ? shown : { from, to }));
      frame = requestAnimationFrame(follow);
    };
    const end = (isDropped: boolean): void => {
      setGrip(undefined);
      setDrag(undefined);
      if (frame === undefined) return;
      cancelAnimationFrame(frame);
      swallowClick();
      if (isDropped) drop({ from, to: placeAt(rows, from, y) });
    };
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return;
      y = event.clientY;
      if (frame === undefined && Math.abs(y + scrollY - start) > SLIP) follow();
    };

    const listening = new AbortController();
    addEventListener("pointermove", onMove, listening);
    addEventListener("pointerup", (event) => event.pointerId === pointerId && end(true), listening);
    addEventListener("pointercancel", () => end(false), listening);
    addEventListener("keydown", ({ key }) => key === "Escape" && end(false), listening);
    return () => {
      listening.abort();
      if (frame !== undefined) cancelAnimationFrame(frame);
    };
  }, [list, grip]);

  function take(event: ReactPointerEvent, from: number): void {
    const handles = event.pointerType === "mouse" ? "[data-grip], [data-words]" : "[data-grip]";
    const isHandle = event.target instanceof Element && event.target.closest(handles);
    if (!isHandle || event.button !== 0 || !event.isPrimary) return;
    // The listeners must be there before a quick tap ends.
    flushSync(() => setGrip({ from, pointerId: event.pointerId, start: event.clientY + scrollY }));
  }

  return [drag, take];
}
