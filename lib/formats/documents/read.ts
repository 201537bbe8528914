import { ok, refuse } from "@/lib/common/result";
import type { FileReading, ReadChoices, ReadQuizzes, SourceLine } from "@/lib/formats/reading";
import { passedOverIn } from "@/lib/formats/text/source";
import { readWorksheet } from "@/lib/formats/text/worksheet";
import type { Zip } from "@/lib/formats/zip";
import { addDoubts, unusedLine } from "./account";
import { docxParts } from "./docx";
import { flowOf } from "./flow";
import type { Flow } from "./flow";
import { odtParts } from "./odt";
import { linesIn } from "./paragraphs";
import type { DocumentLine, Grid, Part } from "./paragraphs";
import { withPicturesBelow } from "./pictures-above";
import { answeredIn, askedLines, quizIn, rowSource } from "./question-grids";
import { readSavedTest } from "./saved-test";

interface Attempt {
  read: ReadQuizzes;
  answered: number;
  statesAnswers: boolean;
}

/** A .docx or .odt file. Its written questions are one quiz, and each table another. */
export function readDocument(zip: Zip, choices: ReadChoices): FileReading | undefined {
  const path = zip.names.find((name) => /^word\/document\d*\.xml$/.test(name));
  if (!path && !zip.text("mimetype")?.includes("opendocument.text")) return undefined;
  const partsOf = (showsHidden: boolean): Part[] =>
    path ? docxParts(zip, path, showsHidden) : odtParts(zip, showsHidden);
  const parts = partsOf(false);
  const saved = readSavedTest(parts);
  if (saved) return ok(saved);
  let best = readParts(parts, choices);
  if (best.answered === 0 && linesIn(parts).some((line) => line.isAside)) {
    // Some teachers hide all the answers, so that one file prints as both the test and its key.
    const shown = readParts(partsOf(true), choices);
    if (shown.statesAnswers && shown.answered > 0) best = shown;
  }
  return best.read.quizzes.length > 0 ? ok(best.read) : refuse("noQuestions");
}

function readParts(parts: Part[], choices: ReadChoices): Attempt {
  const flow = flowOf(parts);
  const usual = readFlow(flow, choices);
  if (usual.read.quizzes.length === 0 && flow.hasFacts)
    return readFlow(flowOf(parts, { takesFacts: true }), choices);
  if (flow.tables.length === 0) return usual;
  // A table without answers may have its key elsewhere, or its right options in bold.
  const keyed = flowOf(parts, { asLines: linesIfUnanswered });
  if (keyed.tables.length === flow.tables.length) return usual;
  const joined = readFlow(keyed, choices);
  return joined.statesAnswers && joined.answered > usual.answered ? joined : usual;
}

function linesIfUnanswered(grid: Grid): DocumentLine[] | undefined {
  const quiz = quizIn(grid);
  return answeredIn(quiz) === 0 ? askedLines(grid, quiz) : undefined;
}

function readFlow({ lines, asides, tables }: Flow, choices: ReadChoices): Attempt {
  const { read, isQuiz, statesAnswers } = readWorksheet(
    withPicturesBelow(lines),
    "question",
    choices,
  );
  const quizzes = isQuiz ? [...read.quizzes] : [];
  const rows = tables.flatMap(({ grid, first, mayBeKey }) => {
    const quiz = quizIn(grid, choices.tables?.[quizzes.length]);
    if (mayBeKey)
      for (const item of quiz.items) if ("question" in item) item.doubt ??= "keyUnmatched";
    quizzes.push(quiz);
    return rowSource(grid, quiz, first);
  });
  const written = (read.source ?? []).map((line) => (isQuiz ? line : asUnused(line)));
  const source = [...written, ...rows, ...asides.map(unusedLine)];
  source.sort((one, other) => one.number - other.number);
  addDoubts(quizzes, lines, written);
  // A table's own view names the columns that it leaves out.
  const passedOver = passedOverIn(source.filter(({ place }) => place?.unit !== "row"));
  const found = isQuiz ? read : { strayPictures: read.strayPictures };
  return {
    read: { ...found, format: "docx", quizzes, source, passedOver },
    answered: quizzes.reduce((sum, quiz) => sum + answeredIn(quiz), 0),
    statesAnswers: statesAnswers || tables.length > 0,
  };
}

function asUnused(line: SourceLine): SourceLine {
  const text = line.spans.map((span) => span.text).join("");
  return { ...line, spans: [{ text, role: "unused" }], place: undefined };
}
