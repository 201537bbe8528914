import { ok, refuse } from "@/lib/common/result";
import type { FileReading, ReadChoices, ReadQuiz } from "@/lib/formats/reading";
import { readTable } from "@/lib/formats/tables/table";
import type { Zip } from "@/lib/formats/zip";
import { docxParts } from "./docx";
import { factLines, holdsQuestions, isLayout, keyLines, layoutLines, rowsIn } from "./grids";
import { isAnswered, itemsOf } from "./items";
import { asks, isKeyHeading } from "./labels";
import type { Line } from "./line";
import { odtParts } from "./odt";
import { outlineOf } from "./outline";
import type { Grid, Part } from "./paragraphs";
import { passedOverOf } from "./passed-over";
import { withPicturesBelow } from "./pictures-above";

/** A .docx or .odt file. Its written questions are one quiz, and each table another. */
export function readDocument(zip: Zip, choices: ReadChoices): FileReading | undefined {
  const path = zip.names.find((name) => /^word\/document\d*\.xml$/.test(name));
  if (!path && !zip.text("mimetype")?.includes("opendocument.text")) return undefined;
  const parts = path ? docxParts(zip, path) : odtParts(zip);
  const paragraphs = parts.flatMap((part) => (Array.isArray(part) ? [] : part));
  const { lines, tables, otherTables } = sorted(parts);
  const outlined = outlineOf(withPicturesBelow(withGaps(lines)));
  const { blocks } = outlined;
  const { items, passedOver: besideItems, strayPictures } = itemsOf(outlined, "question");
  const isQuiz =
    blocks.some((block) => block.options.length > 1 || block.key) ||
    items.filter((item) => isAnswered(item) || "fault" in item || asks(item.question.text)).length >
      (blocks.some((block) => block.label) ? items.length / 3 : blocks.length / 3);
  const quizzes: ReadQuiz[] = isQuiz ? [{ settings: {}, badSettings: [], items }] : [];
  for (const grid of isQuiz || tables.length > 0 ? tables : otherTables) {
    quizzes.push(readTable(rowsIn(grid), choices.tables?.[quizzes.length]));
  }
  const passedOver = isQuiz ? besideItems : passedOverOf(tables.length > 0 ? lines : paragraphs);
  return quizzes.length > 0
    ? ok({ format: "docx", quizzes, passedOver, strayPictures })
    : refuse("noQuestions");
}

function sorted(parts: Part[]): { lines: Line[]; tables: Grid[]; otherTables: Grid[] } {
  const lines: Line[][] = [];
  const tables: Grid[] = [];
  const otherTables: Grid[] = [];
  let above = "";
  for (const part of parts) {
    if (!Array.isArray(part)) {
      lines.push([part]);
      above = part.text || above;
      continue;
    }
    const key = keyLines(part, isKeyHeading(above));
    if (key) lines.push(key);
    else if (isLayout(part)) lines.push(layoutLines(part));
    else if (holdsQuestions(part)) tables.push(part);
    else {
      otherTables.push(part);
      lines.push(factLines(part));
    }
  }
  return { lines: lines.flat(), tables, otherTables };
}

/** Empty paragraphs become the gaps that blank lines are in a text file. */
function withGaps(lines: Line[]): Line[] {
  const isEmpty = (line?: Line): boolean => !line?.text && !line?.picture && !line?.lostPicture;
  return lines.flatMap((line, at) =>
    isEmpty(line) ? [] : { ...line, number: at + 1, afterGap: isEmpty(lines[at - 1]) },
  );
}
