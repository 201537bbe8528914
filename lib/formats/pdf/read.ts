import { ok, refuse } from "@/lib/common/result";
import { withPicturesBelow } from "@/lib/formats/documents/pictures-above";
import type { FileReading, Item, ReadChoices, SourceLine } from "@/lib/formats/reading";
import { isKeyHeading } from "@/lib/formats/text/labels";
import type { Line } from "@/lib/formats/text/line";
import { readWorksheet } from "@/lib/formats/text/worksheet";
import { columnsOf } from "./columns";
import type { Column } from "./columns";
import { withoutFurniture } from "./margins";
import { pagesOf } from "./open";
import type { Box, Page, Piece } from "./page";
import { paragraphsOf } from "./paragraphs";
import { withRules } from "./rules";

/** How far below a picture's top, in points, the first line beside it may stand. */
const BESIDE = 14;

/** A worksheet in a PDF with a text layer. Its pictures are noticed, but not read. */
export async function readPdf(bytes: Uint8Array, choices: ReadChoices): Promise<FileReading> {
  const { bodies, furniture } = withoutFurniture(await pagesOf(bytes));
  const lines: Line[] = [
    ...withPicturesBelow(paragraphsOf(bodies.flatMap(columnsOn))),
    // These go last, so that none parts a question from its options on the next page.
    ...furniture.map((text): Line => ({ number: 0, text, marks: "", told: "unused" })),
  ];
  const numbered = lines.map((line, at) => ({ ...line, number: at + 1 }));
  const { read, isQuiz } = readWorksheet(numbered, "question", choices);
  if (!isQuiz) return refuse("noQuestions");
  const items = read.quizzes.flatMap((quiz) => quiz.items);
  doubtRestOfKey(items, read.source ?? []);
  for (const item of items) {
    if ("doubt" in item && item.doubt === "pictureMissing") item.doubt = "pictureUnusable";
  }
  return ok({ ...read, format: "pdf" });
}

/** Where a key broke off early, what was read as questions after it may be the rest of that key. */
function doubtRestOfKey(items: Item[], source: SourceLine[]): void {
  if (!items.some((item) => "doubt" in item && item.doubt === "keyCount")) return;
  const heading = source.findIndex(({ spans }) =>
    isKeyHeading(spans.map(({ text }) => text).join("")),
  );
  const after = new Set(source.slice(heading + 1).map(({ place }) => place?.number));
  for (const item of heading < 0 ? [] : items) {
    if ("question" in item && after.has(item.place.number)) item.doubt ??= "breaksPattern";
  }
}

function columnsOn(page: Page): Column[] {
  const margin = page.pieces.reduce((least, { left }) => Math.min(least, left), page.width / 4);
  return columnsOf([...withRules(page), ...page.pictures.map(pieceFor)], page.width - margin);
}

function pieceFor({ left, top }: Box): Piece {
  const place = { left, right: left, baseline: top + BESIDE };
  return { ...place, text: "", size: 0, marks: 0, order: 0, isPicture: true };
}
