import type { Page } from "@playwright/test";
import { ScratchRoom } from "@/testing/room";
import { Pupil } from "../support/pupil";
import { ShowPage } from "../support/show";
import { expect, numberedQuestions, test } from "../support/test";

/** Presses a button as a tab from an older build would: for an action that the server has not. */
async function pressInOldTab(page: Page, name: string) {
  await page.route("**/*", (route) => {
    const headers = route.request().headers();
    const id = headers["next-action"];
    if (id) headers["next-action"] = id.slice(0, 2).padEnd(id.length, "0");
    return route.continue({ headers });
  });
  await page.getByRole("button", { name, exact: true }).click();
  await expect(page.getByText("Quizmaster has been updated. What you typed is kept")).toBeVisible();
  await page.unrouteAll();
}

test("a teacher's tab from before an upgrade reloads with the class list and the room as typed", async ({
  page,
  author,
}) => {
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.goto("/quizmaster/classes");
  await page.getByLabel("Name of the class").fill("7B");
  await page.getByLabel("Pupils’ names").fill("Kim\nJo");
  await pressInOldTab(page, "Create the class");
  await press("Create the class");
  await expect(page.getByRole("heading", { name: "2 pupils" })).toBeVisible();

  await press("Add pupils");
  await expect(page.getByLabel("Pupils’ names")).toHaveValue("");
  await page.getByLabel("Pupils’ names").fill("Sam");
  await pressInOldTab(page, "Add 1 pupil");
  await press("Add 1 pupil");
  await expect(page.getByRole("heading", { name: "3 pupils" })).toBeVisible();

  const quizId = author.addQuiz({ name: "Things", questions: numberedQuestions(2) });
  await page.goto(`/quizmaster/rooms/new?quiz=${quizId}`);
  await expect(page.getByRole("button", { name: "Open the room" })).toBeEnabled();
  await page.getByText("More options").click();
  await page.getByLabel("Name of the room").fill("Friday test");
  await pressInOldTab(page, "Open the room");
  await press("Open the room");
  await expect(page.getByRole("heading", { name: "Friday test" })).toBeVisible();
});

test("a player's tab from before an upgrade keeps the join form and the show's set-up", async ({
  page,
  addAuthor,
  db,
}) => {
  const { code } = new ScratchRoom(db, (await addAuthor("teacher")).id, {}, undefined, Date.now())
    .current;
  const pupil = new Pupil(page);
  await page.goto("/join");
  await page.getByLabel("Room code").fill(code);
  await page.getByLabel("Your name").fill("Kim");
  await pressInOldTab(page, "Join");
  await expect(page.getByLabel("Your name")).toHaveValue("Kim");
  await pupil.button("Join").click();
  await pupil.expectSeated();

  await new ShowPage(page).open();
  await page.getByRole("radio", { name: "2" }).check();
  const second = page.getByRole("group", { name: "Contender 2" }).getByLabel("Name");
  await second.fill("Jo");
  await pressInOldTab(page, "Start the show");
  await expect(second).toHaveValue("Jo");
  await page.getByRole("button", { name: "Start the show" }).click();
  await page.waitForURL(/\/show\/.+/);
});

test("a page reloads itself when a script that it needs has gone with the old build", async ({
  page,
  addAuthor,
  db,
}) => {
  const task = { kind: "mission", plan: { kind: "mission", level: 2 } } as const;
  const { id } = await addAuthor("teacher");
  const room = new ScratchRoom(db, id, { task, seconds: null }, [], Date.now() - 5000).start();
  await new Pupil(page).join(room.current.code, "Kim");
  // Webpack puts a dot before the hash of a script that is loaded on demand.
  await page.route(/\/chunks\/\d+\.\w+\.js$/, (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(page.getByText("Quizmaster has been updated")).toBeVisible();
});
