import { useEffect, useEffectEvent } from "react";
import { flushSync } from "react-dom";
import { readGamepad } from "./gamepad";
import type { GamepadReading } from "./gamepad";
import { tapGuard } from "./tap-guard";

type Direction = "left" | "right" | "up" | "down";
export type GamepadPress = Direction | "a" | "b" | "x" | "y" | "start";

const BUTTONS: [GamepadPress, number][] = [
  ["a", 0],
  ["b", 1],
  ["x", 2],
  ["y", 3],
  ["start", 9],
];
const PUSHED = 0.6;

/** A stick keeps its direction until it is let go, so that a wobble is not a second press. */
function directionOf({ x, y }: GamepadReading, held: GamepadPress[]): Direction | undefined {
  const tilts: [Direction, number][] = [
    ["left", -x],
    ["right", x],
    ["up", -y],
    ["down", y],
  ];
  const kept = tilts.find(([direction, tilt]) => tilt > 0 && held.includes(direction));
  return (kept ??
    tilts.sort((one, other) => other[1] - one[1]).find(([, tilt]) => tilt > PUSHED))?.[0];
}

function heldNow(before: GamepadPress[]): GamepadPress[] {
  const reading = readGamepad();
  if (!reading) return [];
  const buttons = BUTTONS.filter(([, number]) => reading.buttons[number]).map(([press]) => press);
  return buttons.concat(directionOf(reading, before) ?? []);
}

/** A button that is pressed again after a direction is aimed at something else. */
let directionsPressed = 0;

function tellGuard(press: GamepadPress): void {
  if (!BUTTONS.some(([button]) => button === press)) directionsPressed += 1;
  // The press may settle the screen, whose handler must know that before it is called.
  else flushSync(() => tapGuard.press(`${press} ${directionsPressed}`));
}

/** Calls `onPress` once for each new press. A button that is already down does not count. */
export function useGamepad(onPress: (press: GamepadPress) => void, enabled = true): void {
  const pressed = useEffectEvent(onPress);
  useEffect(() => {
    if (!enabled) return;
    let held = heldNow([]);
    let frame = requestAnimationFrame(function poll() {
      frame = requestAnimationFrame(poll);
      const before = held;
      held = heldNow(before);
      for (const press of held.filter((one) => !before.includes(one))) {
        tellGuard(press);
        pressed(press);
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [enabled]);
}
