import type { Page } from "@playwright/test";
import { ScratchRoom } from "@/testing/room";
import { SCIENCE_TEST } from "@/testing/science-test";
import { Pupil } from "../support/pupil";
import { whenSeen } from "../support/tap-guard";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

test.use({ viewport: { width: 360, height: 640 } });

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const press = async (page: Page, name: string | RegExp) =>
  (await whenSeen(button(page, name))).click();

/** How each type is answered, by a word of its question, and what the player is then shown. */
const ANSWERS: Record<string, (page: Page) => Promise<string | undefined>> = {
  async Ice(page) {
    await expect(page.getByLabel("Gap 1 of 2")).toBeFocused();
    await page.keyboard.type("melts\nsinks\n");
    return "Right answer: boils";
  },
  async metals(page) {
    await (await whenSeen(page.getByLabel("copper"))).dblclick();
    await expect(page.getByLabel("copper")).toBeChecked();
    await page.getByLabel("neon").press("Space");
    await page.keyboard.press("Enter");
    return "neon (should not be ticked)";
  },
  async planets(page) {
    const places = page.getByRole("list", { name: "Your order" }).getByRole("button");
    await (await whenSeen(button(page, "Neptune"))).dblclick();
    for (const name of ["Jupiter", "Mercury", "Earth"]) await button(page, name).press("Enter");
    await button(page, "2 Jupiter").click();
    await button(page, "3 Mercury").press("ArrowUp");
    await page.keyboard.press("ArrowUp");
    await button(page, "Jupiter").press("Space");
    await places.last().dragTo(places.nth(1));
    await page.reload();
    await expect(places).toHaveText(["1 Mercury", "2 Earth", "3 Neptune", "4 Jupiter"]);
    await press(page, "Answer");
    return "Only the whole order earns marks.";
  },
  async quantity(page) {
    await (await whenSeen(button(page, "newton"))).dblclick();
    await expect(button(page, "energy Choose…")).toBeFocused();
    await button(page, "newton").press("Enter");
    await button(page, "ampere").press("Enter");
    await button(page, "Clear the answer for energy").press("Enter");
    await button(page, "joule").press("Enter");
    await expectAccessible(page);
    await press(page, "Answer");
    return undefined;
  },
  async towels(page) {
    const box = page.getByLabel("Your answer");
    await box.fill("Fair. ".repeat(335));
    await expect(page.getByText("Too long by 10 characters")).toBeVisible();
    await expect(box).toHaveValue("Fair. ".repeat(335));
    await box.fill("Same size,\nsame water.");
    await box.press("Control+Enter");
    await expect(page.getByText("Model answer: Change only the brand")).toBeVisible();
    await press(page, "I had it");
    return undefined;
  },
};

test("a player practises every kind of control on a phone, and goes through the answers", async ({
  page,
  author,
}) => {
  const wordIn = (text: string) => Object.keys(ANSWERS).find((word) => text.includes(word));
  const questions = SCIENCE_TEST.filter(({ text }) => wordIn(text));
  author.addQuiz({ name: "Science", questions });
  await page.goto("/practice");
  await press(page, /^Science 5 questions/);

  const heading = page.getByRole("heading", { level: 1 });
  for (let number = 1; number <= questions.length; number += 1) {
    await expect(page.getByText(`Question ${number} of 5`)).toBeVisible();
    await expect(button(page, "Answer")).toBeDisabled();
    const word = wordIn(await heading.innerText())!;
    const shown = await ANSWERS[word]!(page);
    if (shown) await expect(page.getByText(shown)).toBeVisible();
    await expectNoSidewaysScroll(page);
    const isLast = number === questions.length;
    if (shown || (isLast && word !== "towels"))
      await press(page, isLast ? "See how it went" : "Next question");
  }
  await expect(heading).toHaveText("2 of 5 right");
  await expect(page.getByRole("row", { name: /Ice/ })).toContainText("1 / 2 Partly right");
  await expectAccessible(page);
});

test("a race's verdict stands above the next question, and names its own", async ({
  page,
  db,
  addAuthor,
}) => {
  const questions = ["A cyclist", "A runner"].map((who) => ({
    text: `${who} goes 120 m in 15 s. Work out the speed, and give the unit.`,
    answer: "8 m/s",
    marks: 2,
  }));
  const room = new ScratchRoom(db, (await addAuthor("teacher")).id, {}, questions, Date.now());
  const pupil = await new Pupil(page).join(room.start().current.code, "Ada");
  // What a phone's keyboard leaves.
  await page.setViewportSize({ width: 360, height: 330 });
  await expect(pupil.heading).toContainText("[2 marks]");
  const asked = await pupil.answer("8");

  const verdict = page.getByText("Partly right, 1 of 2 marks");
  await expect(page.getByText("Last question:")).toContainText(asked.replace(" [2 marks]", ""));
  expect((await verdict.boundingBox())!.y).toBeLessThan((await pupil.heading.boundingBox())!.y);
  for (const part of [verdict, pupil.heading, pupil.field, pupil.clock])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(pupil.field).toBeFocused();
});
