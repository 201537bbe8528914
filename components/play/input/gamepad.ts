export interface GamepadReading {
  /** From −1 (left) to 1 (right). */
  x: number;
  /** From −1 (up) to 1 (down). */
  y: number;
  /** By their numbers in the standard layout. */
  buttons: boolean[];
}

/** A worn stick rests a little off centre. */
const DEAD_ZONE = 0.25;
const D_PAD = { up: 12, down: 13, left: 14, right: 15 };

/** All connected gamepads as one. Read afresh each time, so one can be plugged in at any moment. */
export function readGamepad(): GamepadReading | undefined {
  // Some browsers lack `getGamepads` over plain http.
  const pads = Array.from(navigator.getGamepads?.() ?? []).filter(
    (pad): pad is Gamepad => pad?.connected === true,
  );
  if (pads.length === 0) return undefined;
  const buttons = Array.from(
    { length: Math.max(...pads.map((pad) => pad.buttons.length)) },
    (_, number) => pads.some((pad) => pad.buttons[number]?.pressed),
  );
  const along = (axis: number, less: number, more: number): number =>
    Number(buttons[more] ?? false) - Number(buttons[less] ?? false) ||
    (pads.map((pad) => pad.axes[axis] ?? 0).find((tilt) => Math.abs(tilt) > DEAD_ZONE) ?? 0);
  return { x: along(0, D_PAD.left, D_PAD.right), y: along(1, D_PAD.up, D_PAD.down), buttons };
}
