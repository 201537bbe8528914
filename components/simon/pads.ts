import type { GamepadPress } from "@/components/play/input/useGamepad";
import type { Colour } from "@/lib/simon/calls";

interface Pad {
  /** In hertz. */
  pitch: number;
  keys: string[];
  buttons: GamepadPress[];
}

/** The pads lie as the arrow keys do, and as the same colours do on the commonest gamepad. */
export const PADS: Record<Colour, Pad> = {
  green: { pitch: 415, keys: ["arrowdown", "s"], buttons: ["down", "a"] },
  red: { pitch: 310, keys: ["arrowright", "d"], buttons: ["right", "b"] },
  yellow: { pitch: 252, keys: ["arrowup", "w"], buttons: ["up", "y"] },
  blue: { pitch: 209, keys: ["arrowleft", "a"], buttons: ["left", "x"] },
};
