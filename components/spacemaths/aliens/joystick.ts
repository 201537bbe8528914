import { readGamepad } from "@/components/play/input/gamepad";
import { canFire, withinReach } from "@/lib/spacemaths/aliens/wave";
import type { Controls, WaveState } from "@/lib/spacemaths/aliens/wave";

type Action = "left" | "right" | "fire";

const KEYS: Record<string, Action | undefined> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  Space: "fire",
  Enter: "fire",
  NumpadEnter: "fire",
  ArrowUp: "fire",
  KeyW: "fire",
};

/** The face and shoulder buttons of a pad, and the triggers of a joystick. */
const FIRE_BUTTONS = 8;

/** Keys, a finger, the mouse and gamepads, joined into one set of controls. */
export class Joystick {
  private readonly keys = new Set<string>();
  private pad = { steer: 0, fire: false };
  private aim: number | undefined;
  private isPointerDown = false;
  /** Keeps a press that ended before the next step, or before the launcher reached the finger. */
  private isShotOwed = false;

  /** Says whether the key is one of the game's. */
  pressKey(code: string): boolean {
    if (!KEYS[code]) return false;
    this.keys.add(code);
    if (KEYS[code] === "fire") this.isShotOwed = true;
    return true;
  }

  releaseKey(code: string): void {
    this.keys.delete(code);
  }

  point(x: number): void {
    this.aim = withinReach(x);
  }

  pressPointer(): void {
    this.isPointerDown = this.isShotOwed = true;
  }

  releasePointer(): void {
    this.isPointerDown = false;
  }

  releaseAll(): void {
    this.keys.clear();
    this.isPointerDown = this.isShotOwed = false;
  }

  pollGamepad(): void {
    const { x = 0, buttons = [] } = readGamepad() ?? {};
    this.pad = { steer: x, fire: buttons.slice(0, FIRE_BUTTONS).includes(true) };
  }

  /** The controls for the wave's next step. */
  read(wave: WaveState): Controls {
    const holds = (action: Action): boolean => [...this.keys].some((key) => KEYS[key] === action);
    const steer = this.pad.steer + Number(holds("right")) - Number(holds("left"));
    if (steer !== 0) this.aim = undefined;
    const hasArrived = this.aim === undefined || Math.abs(this.aim - wave.launcher) < 2;
    const isTapped = hasArrived && (this.isShotOwed || this.isPointerDown);
    // A tap waits for the reload, as a small child expects; a key fires now or not at all.
    if (hasArrived && (this.aim === undefined || canFire(wave))) this.isShotOwed = false;
    return { steer, aim: this.aim, fire: isTapped || holds("fire") || this.pad.fire };
  }
}
