import type { ShowView } from "./view";

/** What a code gives to the device that it is typed on. */
export type Pairing = "screen" | "controls";

export const PAIRINGS = {
  screen: { codeLength: 5, minutes: 24 * 60 },
  controls: { codeLength: 6, minutes: 10 },
} as const;

/** Tells a code's purpose from its length, so that a page need not look it up. */
export function pairingOf(code: string): Pairing | undefined {
  if (code.length === PAIRINGS.screen.codeLength) return "screen";
  return code.length === PAIRINGS.controls.codeLength ? "controls" : undefined;
}

/** `nextId` is a later show, to which the screen should move on. */
export type BigScreenView = ShowView & { nextId?: string };
