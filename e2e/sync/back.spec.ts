import type { Page } from "@playwright/test";
import { hashOf } from "@/lib/server/ids";
import { ScratchEvenings } from "@/testing/history";
import { ScratchRoom } from "@/testing/room";
import { expect, numberedQuestions, test } from "../support/test";

const LIMA = { text: "What is the capital of Peru?", answer: "Lima" };

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

test("after a ruling, Back and Forward show the new winner", async ({ page, db, server }) => {
  const device = { name: "quizmaster.device", value: "sofa", url: server.address };
  await page.context().addCookies([device]);
  new ScratchEvenings(db, hashOf("sofa")).show(
    [
      { name: "Jo", points: [1, 0] },
      { name: "Sam", points: [0, 0] },
    ],
    Date.now() - 600_000,
  );
  const winner = (name: string) => page.getByRole("heading", { name: `The winner is ${name}` });
  const leader = page.getByRole("row").nth(1);
  const samsRounds = page.getByRole("table", { name: /^Sam: / });
  async function press(name: RegExp, then: RegExp) {
    for (const round of await samsRounds.all()) {
      await round.getByRole("button", { name }).click();
      await expect(round.getByRole("button", { name: then })).toBeVisible();
    }
  }

  await page.goto("/history");
  await link(page, "Jo won").click();
  await expect(winner("Jo")).toBeVisible();
  await press(/^Count it/, /^Undo/);
  await expect(winner("Sam")).toBeVisible();
  await page.goBack();
  await link(page, "Sam won").click();
  // The history has a link to the league too.
  await expect(winner("Sam")).toBeVisible();

  await link(page, "League table").click();
  await expect(page).toHaveURL("/history/league");
  await expect(leader).toContainText("Sam");
  await page.goBack();
  await expect(winner("Sam")).toBeVisible();
  await press(/^Undo/, /^Count it/);
  await expect(winner("Jo")).toBeVisible();
  await page.goForward();
  await expect(page).toHaveURL("/history/league");
  await expect(leader).toContainText("Jo");
});

test("an erased name does not come back with Back", async ({ page, db, author }) => {
  const room = new ScratchRoom(db, author.id, {}, undefined, Date.now() - 5000).start();
  room.join("Quillon").begin().play({ Peru: "Lima" });
  room.teacher({ type: "end" });
  await page.goto(`/quizmaster/rooms/${room.id}/results/table`);
  await expect(page.getByRole("table").first()).toContainText("Quillon");
  await page.locator(`a[href$="/results"]`).click();
  await page.getByLabel("Pupil", { exact: true }).selectOption("Quillon");
  await page.getByRole("button", { name: "Erase this pupil" }).click();
  await button(page, "Erase for good").click();
  await expect(button(page, "OK")).toBeVisible();

  await page.goBack();
  await expect(page).toHaveURL(/table$/);
  await expect(page.getByRole("table").first()).toContainText("Erased pupil");
  await expect(page.getByText("Quillon")).toHaveCount(0);
});

test("an ended room's results gain a late answer without a reload", async ({
  page,
  db,
  author,
}) => {
  const room = new ScratchRoom(db, author.id, {}, [LIMA], Date.now() - 5000).start();
  const jo = room.join("Jo").begin();
  room.teacher({ type: "end" });
  const asked = page.waitForResponse(
    (reply) => reply.url().includes("/api/") && reply.request().resourceType() === "fetch",
  );
  await page.goto(`/quizmaster/rooms/${room.id}/results`);
  await asked;

  jo.move({ type: "answer", question: 0, typed: "Lima" });
  await page.getByRole("region", { name: "For you to decide" }).getByRole("button").click();
  await expect(button(page, "Count it: Lima")).toBeVisible();
});

test("a page that is served afresh keeps its place and what is typed in it", async ({
  page,
  author,
}) => {
  const add = (name: string) => author.addQuiz({ name, questions: numberedQuestions(1) });
  for (let number = 10; number < 40; number++) add(`Quiz ${number}`);
  await page.goto("/quizmaster");

  await test.step("two steps back through Next's cache", async () => {
    await link(page, "Quiz 25").scrollIntoViewIfNeeded();
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(0);
    await link(page, "Quiz 25").click();
    await link(page, "Print").click();
    await expect(page).toHaveURL(/print/);
    const refreshed = page.waitForResponse(/_rsc/);
    await page.goBack();
    await refreshed;
    await page.goBack();
    await expect(link(page, "Quiz 25")).toBeInViewport();
    expect(await scrolled(page)).toBe(place);
  });

  await test.step("out of the browser's cache, once the network is back", async () => {
    await page.getByLabel("New quiz").fill("Half a na");
    add("Added meanwhile");
    await page.context().setOffline(true);
    const failed = page.waitForEvent("requestfailed");
    // Playwright turns that cache off, so this is the event with which a page leaves it.
    await page.evaluate(() =>
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
    );
    await failed;
    await page.context().setOffline(false);
    await expect(link(page, "Added meanwhile")).toBeVisible();
    await expect(page.getByLabel("New quiz")).toHaveValue("Half a na");
  });
});
