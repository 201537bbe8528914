import { ScratchRoom } from "@/testing/room";
import { expectSaved, field } from "../support/editor";
import { Pupil } from "../support/pupil";
import { TeacherPage } from "../support/teacher";
import { expect, expectAccessible, test } from "../support/test";

test("the editor says how an answer is marked, and one press changes that", async ({
  page,
  author,
}) => {
  await page.goto(`/quizmaster/quiz/${author.addQuiz({ name: "Forces", questions: [] })}`);
  const how = page.getByRole("group", { name: "How the answer is marked" }).first();
  const samples = (name: string) => how.getByRole("list", { name }).getByRole("listitem");
  await field(page, "Question").fill("Find the weight of a 6 kg mass.");
  await field(page, "Answer").fill("58.8 N ± 0.5");
  await expect(how).toContainText("A number: 58.3 to 59.3 N, unit optional");
  await expect(samples("Would be right")).toContainText(["58.8"]);
  await expectAccessible(page);

  await how.getByRole("radio", { name: "Formula" }).check();
  await expect(how).toContainText("cannot be read as “Formula”");
  await how.getByRole("button", { name: "Let Quizmaster choose" }).click();
  await how.getByRole("radio", { name: "With its unit" }).check();
  await expect(how).toContainText("unit needed");
  await expect(samples("Would be wrong").first()).toHaveText("58.8");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expectSaved(page);

  await page.reload();
  await expect(page.getByTitle("A number: 58.3 to 59.3 N, unit needed")).toHaveText("Number");
  await page.getByRole("button", { name: "Try an answer to question 1" }).click();
  await page.getByRole("textbox", { name: "Try an answer" }).fill("59");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Wrong (right number, but the unit is missing).")).toBeVisible();
});

test("a phone has keys for algebra, and shows how it is read before it is sent", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  const questions = [{ text: "Factorise 2x² − 8.", answer: "2(x − 2)(x + 2)" }];
  const room = new ScratchRoom(db, author.id, {}, questions, Date.now() - 10_000).start();
  const teacher = new TeacherPage(page);
  await teacher.visit(room.id);
  const phone = await newDevice({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const jo = await new Pupil(phone).join(room.current.code, "Jo");
  await jo.start();
  await jo.field.fill("2(x2-4)");
  for (let left = "2-4)".length; left > 0; left--) await jo.field.press("ArrowLeft");
  await phone.getByRole("group", { name: "More keys" }).getByRole("button", { name: "^" }).tap();
  await expect(jo.field).toHaveValue("2(x^2-4)");
  await expect(jo.field).toBeFocused();
  await expect(phone.getByText("Read as").locator("msup")).toHaveText("x2");
  await expectAccessible(phone);
  await jo.field.press("Enter");
  await expect(jo.marks).toBeVisible();
  await teacher.end();
  await expect(jo.answers.filter({ hasText: "2(x^2-4)" })).toContainText(
    "equal, but not fully factorised",
  );
});
