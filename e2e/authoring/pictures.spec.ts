import sharp from "sharp";
import { expectSaved, field, openEditor, row } from "../support/editor";
import { StagedShow } from "../support/staged-show";
import { expect, expectAccessible, numberedQuestions, test } from "../support/test";

const png = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "teal" } })
    .png()
    .toBuffer();

test("a picture is uploaded or pasted, described, and asked in the show", async ({
  page,
  author,
  db,
}) => {
  author.addQuiz({ name: "GENERAL", questions: numberedQuestions(2) });
  await openEditor(page, author.addQuiz({ name: "Colours", questions: [] }));
  await field(page, "Question").fill("Which colour is this?");
  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles({
    name: "a.png",
    mimeType: "image/png",
    buffer: Buffer.from("text"),
  });
  await expect(page.getByText("That is not a picture")).toBeVisible();
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Add a picture" }).click();
  await (
    await choosing
  ).setFiles({ name: "a.txt", mimeType: "text/plain", buffer: await png(20, 10) });
  await expect(field(page, "What the picture shows")).toBeFocused();
  await expect(page.getByText("The picture has no description")).toBeVisible();
  await expect(page.getByRole("img", { name: "The question’s picture" })).toBeVisible();
  await field(page, "Answer").fill("teal");
  await field(page, "What the picture shows").fill("A painted wall");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectSaved(page);
  await expect(field(page, "What the picture shows")).toBeHidden();

  await row(page, 1).click();
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    },
    [...(await png(2560, 1280))],
  );
  const picture = page.getByRole("img", { name: "A painted wall" });
  await expect(picture).toHaveAttribute("width", "1280");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expectSaved(page);

  await page.setViewportSize({ width: 360, height: 640 });
  const contenders = [{ name: "Jo", subject: "Colours" }];
  const show = await new StagedShow(db, { contenders, general: "GENERAL" }).openOn(page);
  await show.startClock();
  await expect(picture).toHaveJSProperty("naturalWidth", 1280);
  await expect(picture).toBeInViewport({ ratio: 1 });
  await expect(show.field).toBeInViewport({ ratio: 1 });
});
