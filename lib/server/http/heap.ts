import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets garbage grow to four times what is in use. See docs/speed.md. */
const SMALL_HEAP = "--heap-growing-percent=50";

/**
 * Runs `start` with V8's space for new objects held at its size. Loaded code survives every
 * collection, so V8 would keep doubling that space, and an idle server would hold 30 MB of nothing.
 */
export async function startOnSmallHeap(start: () => Promise<void>): Promise<void> {
  setFlagsFromString(SMALL_HEAP);
  setFlagsFromString("--semi-space-growth-factor=1");
  try {
    await start();
  } finally {
    setFlagsFromString("--semi-space-growth-factor=2");
  }
}
