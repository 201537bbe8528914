import type { Page } from "@playwright/test";

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
type Button = keyof typeof BUTTONS;

export interface SimulatedGamepad {
  /** Holds these buttons down and lets go of everything else. */
  hold(...buttons: Button[]): Promise<void>;
  /** Holds the stick, each way from −1 to 1, and lets go of everything else. */
  tilt(x: number, y: number): Promise<void>;
  press(button: Button): Promise<void>;
}

/**
 * Plugs a gamepad into the page that is open. Each change lasts until the page has drawn a frame:
 * a test that has paused the page's clock passes a `nextFrame` that runs it on.
 */
export async function plugInGamepad(
  page: Page,
  nextFrame: () => Promise<unknown> = () => page.evaluate(() => new Promise(requestAnimationFrame)),
): Promise<SimulatedGamepad> {
  const set = async (held: Button[], axes = [0, 0]): Promise<void> => {
    const down = held.map((button) => BUTTONS[button]);
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: down.includes(number) }));
    await page.evaluate(
      (pad) =>
        void Object.defineProperty(navigator, "getGamepads", {
          value: () => [null, pad],
          configurable: true,
        }),
      { connected: true, mapping: "standard", axes, buttons },
    );
    await nextFrame();
  };
  await set([]);
  return {
    hold: (...buttons) => set(buttons),
    tilt: (x, y) => set([], [x, y]),
    async press(button) {
      await set([button]);
      await set([]);
    },
  };
}
