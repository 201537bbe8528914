import { quizzes } from "@/lib/server/tables/quiz";
import { expectSaved, field, rows } from "../support/editor";
import { answerTo, ShowPage } from "../support/show";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  PASSWORD,
  test,
} from "../support/test";

const NAMES = ["Ada", "<i>Bo</i>", "李明", "Åse"];

test("a whole evening: the first account, two quizzes, four contenders and both printouts", async ({
  page,
  server,
  db,
  newDevice,
}) => {
  test.slow();
  await page.goto(server.firstAccountPath!);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByLabel("Name", { exact: true }).fill("teacher");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByLabel("Password again").fill(PASSWORD);
  await page.keyboard.press("Enter");

  await test.step("type the general knowledge quiz", async () => {
    await page.getByLabel("New quiz").fill("GENERAL");
    await page.keyboard.press("Enter");
    await expect(field(page, "Question")).toBeFocused();
    for (const { text, answer } of numberedQuestions(8, "general")) {
      await page.keyboard.type(`${text}\n${answer}\n\n`);
    }
    await page.keyboard.press("Enter");
    await expect(rows(page)).toHaveCount(8);
    await expectSaved(page);
  });

  await test.step("import the special subject, and print it", async () => {
    const lines = numberedQuestions(12, "bird").map(({ text, answer }) => `${text},${answer}`);
    await page.goto("/quizmaster/import");
    const picker = page.getByLabel("Choose a file");
    await expect(picker).toBeEnabled();
    const buffer = Buffer.from(["Question,Answer", ...lines].join("\r\n"));
    await picker.setInputFiles({ name: "Birds.csv", mimeType: "text/csv", buffer });
    await page.getByRole("button", { name: "Import 12 questions" }).click();
    await expect(rows(page)).toHaveCount(12);
    await page.getByRole("link", { name: "Print" }).click();
    await expect(page.getByRole("article").first().getByRole("listitem")).toHaveCount(12);
    expect((await page.pdf()).subarray(0, 4).toString()).toBe("%PDF");
    await page.goBack();
  });

  // The title, and the last round and the scoreboard of each half, are played with all their motion.
  const setMotion = (isOn: boolean) =>
    page.emulateMedia({ reducedMotion: isOn ? "no-preference" : "reduce" });
  const show = new ShowPage(page);
  await setMotion(true);
  await page.getByRole("link", { name: "Play this" }).click();
  await show.skipTitle();
  await show.fillIn({
    contenders: NAMES.map((name) => ({ name, occupation: "Pupil", subject: "Birds" })),
    general: "GENERAL",
  });
  await page.getByRole("button", { name: "Start the show" }).click();

  // Ada and Åse both drop one point, but Ada does it by passing. The others drop one in each round.
  const asked: string[] = [];
  for (const half of ["special", "general"]) {
    for (const name of NAMES) {
      await setMotion(name === "Åse");
      await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
      const slips = half === "special" || (name !== "Ada" && name !== "Åse");
      const slip = name === "Ada" ? "" : "no idea";
      asked.push(
        ...(await show.playRound((text, step) => (slips && step === 0 ? slip : answerTo(text)))),
      );
      await show.moveOn(name === "Åse" ? "To the scoreboard" : "Next contender");
    }
    await expect(page.getByRole("table", { name: "Scoreboard" }).getByRole("row")).toHaveCount(5);
    await expectAccessible(page);
    if (half === "special") await show.moveOn("On to general knowledge");
  }
  expect(new Set(asked).size).toBe(20);
  await expect(page.getByRole("heading", { name: "The winner is Åse" })).toBeVisible();
  await expect(page.getByText("the fewest passes decides")).toBeVisible();

  await test.step("the results need no cookie, and print", async () => {
    await page.getByRole("link", { name: "See and print the results" }).click();
    await page.waitForURL(/results$/);
    const phone = await newDevice({ viewport: { width: 360, height: 640 } });
    await phone.goto(page.url());
    await expect(phone.getByText("private or deleted are left out")).toBeVisible();
    expect(await phone.content()).not.toMatch(/What is|zq(bird|general)|no idea/);
    db.update(quizzes).set({ isOpen: true }).run();
    await phone.reload();
    await expect(phone.getByRole("row", { name: /What is/ })).toHaveCount(20);
    await expect(phone.getByRole("row", { name: /no idea.*Wrong/ })).toHaveCount(5);
    await expect(phone.getByRole("heading", { name: "<i>Bo</i>: Birds" })).toBeVisible();
    await expectNoSidewaysScroll(phone);
    await phone.emulateMedia({ media: "print" });
    await expect(phone.getByRole("link").or(phone.getByRole("button"))).toHaveCount(0);
    const scoreboard = phone.getByRole("table").first();
    await expect(scoreboard.getByRole("row", { name: /Ada/ }).getByRole("cell")).toHaveText([
      "2",
      "2",
      "2",
      "1",
      "4",
    ]);
  });

  await page.getByRole("link", { name: "Play again" }).click();
  for (const [seat, name] of NAMES.entries()) {
    await expect(page.getByLabel("Name").nth(seat)).toHaveValue(name);
  }
});
