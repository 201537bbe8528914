import type { KeyboardEvent, MouseEvent } from "react";
import styles from "./Picking.module.css";

/** Longer than the gap within a double tap, and shorter than a change of mind. */
const COVER_MS = 450;
/** About as long as a phone waits for a double tap. Three presses a second all get through. */
const BRIEF_COVER_MS = 280;

/** Covers the place for a moment, so that a second tap reaches nothing, whatever has moved there. */
function coverTap({ detail, clientX, clientY, currentTarget }: MouseEvent, ms: number): void {
  if (detail === 0) return;
  const cover = document.createElement("div");
  cover.className = styles.cover ?? "";
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.onmousedown = (event) => event.preventDefault();
  (currentTarget.closest("dialog") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), ms);
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Props for an element within which a double tap, or a held Enter, is one press. */
export const SINGLE_TAP = {
  onClickCapture: (event: MouseEvent): void => coverTap(event, COVER_MS),
  onKeyDownCapture: ignoreHeldEnter,
};

/** The same for buttons that are rightly pressed again and again. Keys are never held up. */
export const SINGLE_STEP = {
  onClickCapture: (event: MouseEvent): void => coverTap(event, BRIEF_COVER_MS),
};
