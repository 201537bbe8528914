import { ok, refuse } from "@/lib/common/result";
import type { FileReading, ReadChoices, ReadQuiz } from "@/lib/formats/reading";
import { readTable } from "@/lib/formats/tables/table";
import type { Zip } from "@/lib/formats/zip";
import { isKeyHeading } from "@/lib/formats/text/labels";
import type { Line } from "@/lib/formats/text/line";
import { passedOverOf } from "@/lib/formats/text/source";
import { readWorksheet } from "@/lib/formats/text/worksheet";
import { docxParts } from "./docx";
import { factLines, holdsQuestions, isLayout, keyLines, layoutLines, rowsIn } from "./grids";
import { odtParts } from "./odt";
import type { Grid, Part } from "./paragraphs";
import { withPicturesBelow } from "./pictures-above";

/** A .docx or .odt file. Its written questions are one quiz, and each table another. */
export function readDocument(zip: Zip, choices: ReadChoices): FileReading | undefined {
  const path = zip.names.find((name) => /^word\/document\d*\.xml$/.test(name));
  if (!path && !zip.text("mimetype")?.includes("opendocument.text")) return undefined;
  const parts = path ? docxParts(zip, path) : odtParts(zip);
  const paragraphs = parts.flatMap((part) => (Array.isArray(part) ? [] : part));
  const { lines, tables, otherTables } = sorted(parts);
  const { read, isQuiz } = readWorksheet(withPicturesBelow(withGaps(lines)), "question", choices);
  const quizzes: ReadQuiz[] = isQuiz ? [...read.quizzes] : [];
  for (const grid of isQuiz || tables.length > 0 ? tables : otherTables) {
    quizzes.push(readTable(rowsIn(grid), choices.tables?.[quizzes.length]));
  }
  if (quizzes.length === 0) return refuse("noQuestions");
  if (isQuiz) return ok({ ...read, format: "docx", quizzes });
  const passedOver = passedOverOf((tables.length > 0 ? lines : paragraphs).map(({ text }) => text));
  return ok({ format: "docx", quizzes, passedOver, strayPictures: read.strayPictures });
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
