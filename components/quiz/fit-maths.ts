/** Smaller than this share of its size, maths is easier to scroll than to read. */
const SMALLEST_SHARE = 0.55;
/** Spaces and rules do not shrink quite in step with the letters. */
const TO_SPARE = 0.97;

function overflows(box: HTMLElement): boolean {
  return box.scrollWidth > box.clientWidth + 1;
}

function fit(box: HTMLElement): void {
  box.style.fontSize = "";
  if (overflows(box)) {
    const share = (TO_SPARE * box.clientWidth) / box.scrollWidth;
    box.style.fontSize = `${Math.max(share, SMALLEST_SHARE)}em`;
  }
  // The keyboard must be able to scroll it, but one control may not hold another.
  if (overflows(box) && !box.closest("a, button, summary")) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

/** A ref that shrinks maths which is too wide, since maths that is cut short says something else. */
export function keepFitted(box: HTMLElement): () => void {
  let frame = 0;
  const refit = (): void => {
    cancelAnimationFrame(frame);
    // An observer may not resize what it observes until the next frame.
    frame = requestAnimationFrame(() => fit(box));
  };
  const resizes = new ResizeObserver(refit);
  const listening = new AbortController();
  resizes.observe(box);
  window.addEventListener("resize", refit, listening);
  document.fonts.addEventListener("loadingdone", refit, listening);
  return () => {
    resizes.disconnect();
    listening.abort();
    cancelAnimationFrame(frame);
  };
}
