import sharp from "sharp";
import { expect, test } from "vitest";
import { prepareImport } from "@/lib/formats/prepare";
import { readFile } from "./read-file";

test("an unusable item still has its picture once it is mended", async () => {
  const create = { width: 4, height: 2, channels: 3, background: "teal" };
  const png = await sharp({ create }).png().toBuffer();
  const picture = { alt: "A wall", data: `data:image/png;base64,${png.toString("base64")}` };
  const questions = [{ text: "Which colour?", answer: {}, picture }];
  const file = { format: "quizmaster", version: 1, quizzes: [{ name: "Colours", questions }] };
  const { quizzes, pictures } = (await readFile(Buffer.from(JSON.stringify(file)))).value;
  const outcome = (mends) => prepareImport(quizzes, { mends }, { locale: "en", takenNames: [] });

  const { rows, sifted } = outcome({});
  expect(sifted.unusable).toHaveLength(1);
  const [mended] = outcome({ [rows[0].key]: { answer: "teal" } }).plan.created[0].questions;
  expect(mended).toMatchObject({ answer: "teal", picture: { alt: "A wall", width: 4 } });
  expect(pictures.has(mended.picture.hash)).toBe(true);
});
