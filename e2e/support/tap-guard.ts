import { expect } from "@playwright/test";
import type { Locator } from "@playwright/test";

/**
 * Waits until a new screen's control takes presses, and spares the test the tap guard's delay by
 * the event of a player who begins to type. The guard itself is the subject of other tests.
 */
export async function whenSeen(control: Locator): Promise<Locator> {
  await control.evaluate(() => dispatchEvent(new Event("input")));
  await expect(control).toBeEnabled();
  await expect(control.page().locator("[data-settling]")).toHaveCount(0);
  return control;
}
