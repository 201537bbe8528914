import { fillDisk } from "@/testing/full-disk";
import { ScratchRoom } from "@/testing/room";
import { expectSaved, field, openEditor, rows, status } from "../support/editor";
import { Pupil } from "../support/pupil";
import { expect, test } from "../support/test";

// It would go on telling the next test that its disk is full.
test.afterEach(({ server }) => server.stop());

test("a full disk is named in the editor, a game and a form, and all is saved once there is space", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  const room = new ScratchRoom(db, author.id, { seconds: null }, undefined, Date.now() - 5000);
  const pupil = await new Pupil(await newDevice()).join(room.start().current.code, "Kim");
  await pupil.start();
  const question = await pupil.question();
  const form = await page.context().newPage();
  await form.goto("/quizmaster/classes", { waitUntil: "networkidle" });
  await openEditor(page, author.addQuiz({ name: "Rivers", questions: [] }));

  const makeSpace = fillDisk(db);
  await field(page, "Question").fill("Which river runs through Cairo?");
  await field(page, "Answer").fill("The Nile");
  await field(page, "Also accept (keywords)").press("Enter");
  await pupil.type("Oslo");
  await form.getByLabel("Name of the class").fill("7B");
  await form.getByRole("button", { name: "Create the class" }).click();
  await expect(status(page)).toHaveText("The server’s disk is full. 1 change waiting to be saved");
  await expect(pupil.page.getByText("The server’s disk is full")).toBeVisible();
  await expect(form.getByText("Not saved: the server’s disk is full")).toBeVisible();
  for (const path of ["/", "/quizmaster", `/quizmaster/rooms/${room.id}`]) {
    expect(await page.evaluate(async (url) => (await fetch(url)).status, path)).toBe(200);
  }

  makeSpace();
  await form.getByRole("button", { name: "Create the class" }).click();
  await expect(form.getByRole("heading", { name: "7B" })).toBeVisible();
  await expect(pupil.heading).not.toHaveText(question);
  await expectSaved(page);
  await page.reload();
  await expect(rows(page)).toHaveText([/The Nile/]);
});
