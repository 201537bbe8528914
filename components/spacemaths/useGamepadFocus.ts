import { useGamepad } from "@/components/play/input/useGamepad";

const MOVES: Record<string, number> = { left: -1, up: -1, right: 1, down: 1 };

/** Lets a gamepad walk through the page's buttons and press them. */
export function useGamepadFocus(): void {
  useGamepad((press) => {
    const stops = [...document.querySelectorAll<HTMLElement>("main button:enabled")];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    const move = MOVES[press];
    const stop =
      move || at < 0 ? stops.at((at < 0 ? 0 : at + (move ?? 0)) % stops.length) : stops[at];
    // A browser draws no focus ring for a gamepad unless it is asked to.
    stop?.focus({ focusVisible: true } as FocusOptions);
    if (at >= 0 && (press === "a" || press === "start")) stop?.click();
  });
}
