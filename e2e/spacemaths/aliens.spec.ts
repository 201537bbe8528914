import type { Locator, Page } from "@playwright/test";
import { LAUNCHER_COLOUR } from "@/components/spacemaths/aliens/art";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { missionPlays } from "@/lib/server/play/games";
import { plays } from "@/lib/server/tables/play";
import { missionAfter } from "../support/aliens";
import { plugInGamepad } from "../support/gamepad";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const FRAME_MS = 200;

const heading = (page: Page, name: string) => page.getByRole("heading", { name });
const hits = (page: Page, count: number) => page.getByText(`${count} of 3 aliens hit`);
const bonus = (page: Page, count: number) =>
  page.getByRole("img", { name: `Alien bonus: ${count}` });

/** Opens a level 1 mission with the page's clock stopped, so that only the test draws frames. */
async function open(page: Page, db: Database, url: string, right: number) {
  await page.context().addCookies([{ name: "quizmaster.device", value: "pilot", url }]);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(missionAfter(db, hashOf("pilot"), 1, right));
}

async function frames(page: Page, count = 1) {
  for (let frame = 0; frame < count; frame++) await page.clock.fastForward(FRAME_MS);
}

async function playUntil(page: Page, sight: Locator) {
  for (let frame = 0; frame < 150 && !(await sight.isVisible()); frame++) await frames(page);
  await expect(sight).toBeVisible();
}

async function sitThroughAnnouncement(page: Page) {
  await expect(page.getByRole("group", { name: "Aliens are coming!" })).toBeFocused();
  await playUntil(page, page.getByRole("timer", { name: "19 seconds left" }));
}

/** Where the launcher is painted, as a share of the canvas's width. */
function launcherAt(page: Page) {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement, colour) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, height * 0.885, width, 1);
    const pixels = new DataView(data.buffer);
    const painted = Array.from({ length: width }, (_, x) => x).filter(
      (x) => pixels.getUint32(4 * x) >>> 8 === parseInt(colour.slice(1), 16),
    );
    return (painted[0] + painted.at(-1)) / 2 / width;
  }, LAUNCHER_COLOUR);
}

test.use({ reducedMotion: "no-preference" });

test("the fifth right answer earns a wave, which the keyboard wins", async ({
  page,
  db,
  baseURL,
}) => {
  await open(page, db, baseURL, 4);
  const field = page.getByRole("textbox", { name: /=$/ });
  await expect(field).toBeFocused();
  const [left, sign, right] = (await page.getByText(/^\d [+−] \d =$/).innerText()).split(" ");
  await field.fill(String(sign === "+" ? +left + +right : +left - +right));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("img", { name: "Score: 5" })).toBeVisible();
  await playUntil(page, heading(page, "Aliens are coming!"));
  await sitThroughAnnouncement(page);

  expect(await launcherAt(page)).toBeCloseTo(0.5, 1);
  await page.keyboard.down("ArrowLeft");
  await frames(page);
  await page.keyboard.up("ArrowLeft");
  expect(await launcherAt(page)).toBeLessThan(0.45);
  await page.keyboard.down("ArrowRight");
  await frames(page);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.down("Space");
  await playUntil(page, heading(page, "You hit all three!"));
  await page.keyboard.up("Space");

  await page.clock.resume();
  await expect(bonus(page, 3)).toBeVisible();
  await expect(field).toBeFocused();
  await page.reload();
  await expect(bonus(page, 3)).toBeVisible();
  await expect(page.getByRole("img", { name: "Score: 5" })).toBeVisible();
});

test("a gamepad plugged in during a wave steers, pauses and hits", async ({
  page,
  db,
  baseURL,
}) => {
  await open(page, db, baseURL, 5);
  await sitThroughAnnouncement(page);
  const pad = await plugInGamepad(page, () => frames(page));
  await pad.tilt(1, 0);
  expect(await launcherAt(page)).toBeGreaterThan(0.55);
  await pad.hold("left");
  expect(await launcherAt(page)).toBeCloseTo(0.5, 1);

  await pad.press("start");
  await expect(page.getByRole("group", { name: "Paused" })).toBeFocused();
  await pad.press("start");
  await expect(page.getByRole("application")).toBeFocused();
  await pad.hold("a");
  await playUntil(page, heading(page, "You hit all three!"));
  await pad.hold();
  await page.clock.resume();
  await expect(bonus(page, 3)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: "reduce",
  });

  test("a child who keeps tapping answers no sum and skips no result", async ({
    page,
    db,
    baseURL,
  }) => {
    const hint = page.getByText("Stop and look first");
    /** Taps a control at a steady pace, by the page's clock, as it comes and goes. */
    const keepTapping = async (
      box: Awaited<ReturnType<Locator["boundingBox"]>>,
      taps: number,
      gapMs: number,
    ) => {
      for (let tap = 0; tap < taps; tap++) {
        await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
        await page.clock.fastForward(gapMs);
      }
    };
    await open(page, db, baseURL, 8);
    const [left, sign, right] = (await page.getByText(/^\d [+−] \d =$/).innerText()).split(" ");
    const name = String(sign === "+" ? +left + +right : +left - +right);
    const key = page.getByRole("button", { name, exact: true });
    await playUntil(page, page.getByRole("group", { name: "Number pad", disabled: false }));
    const place = await key.boundingBox();
    await keepTapping(place, 1, 0);
    await expect(page.getByRole("img", { name: "Score: 9" })).toBeVisible();
    await playUntil(page, page.getByRole("group", { name: "Number pad", disabled: false }));
    await keepTapping(place, 1, 0);
    await expect(heading(page, "Sum 10 of 10")).toBeVisible();
    await page.clock.fastForward(1000);
    await keepTapping(place, 10, 1000);
    await expect(hint).toBeVisible();
    const id = page.url().split("/").at(-1);
    const { step, setup } = missionPlays.state(db, id, Date.now());
    expect(step).toBe(19);

    await frames(page, 4);
    await expect(hint).toBeHidden();
    await page.getByRole("button", { name: String(setup.sums[9].answer), exact: true }).tap();
    await expect(page.getByRole("img", { name: "Score: 10" })).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("group", { name: "Aliens are coming!" })).toBeFocused();
    await page.keyboard.press("Escape");
    const levelUp = page.getByRole("button", { name: "Ready for level 2?" });
    await keepTapping(await levelUp.boundingBox(), 30, 300);
    await expect(hint).toBeVisible();
    await expect(page.getByRole("button", { name: "Fly again" })).toBeDisabled();
    expect(db.select().from(plays).all()).toHaveLength(1);
  });

  test("taps hit, a hidden tab pauses, and skipping keeps the hit", async ({
    page,
    db,
    baseURL,
  }) => {
    await open(page, db, baseURL, 5);
    await sitThroughAnnouncement(page);
    // A missile may pop another alien's bubble, so the first hit takes two to four of them.
    for (let missile = 0; missile < 9 && (await hits(page, 1).count()) === 0; missile++) {
      await page.touchscreen.tap(60, 400);
      await frames(page, 8);
    }
    expect(await launcherAt(page)).toBeCloseTo(60 / 360, 1);
    await expect(hits(page, 1)).toBeAttached();

    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      Reflect.deleteProperty(document, "hidden");
    });
    await expect(page.getByRole("group", { name: "Paused" })).toBeFocused();
    const left = await page.getByRole("timer").getAttribute("aria-label");
    await frames(page, 10);
    await expect(page.getByRole("timer")).toHaveAccessibleName(left);

    await page.clock.resume();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.getByRole("button", { name: "Skip" }).tap();
    await expect(bonus(page, 1)).toBeVisible();
  });
});
